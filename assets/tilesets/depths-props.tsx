<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="depths-props" tilewidth="256" tileheight="336" tilecount="24" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="depths-props.webp" width="2104" height="1024" />
 <tile id="0" type="prop" probability="1.5">
  <properties>
   <property name="name" type="string" value="bell-post-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,277 128,282 102,277 92,264 102,251 128,246 154,251 164,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop" probability="1.5">
  <properties>
   <property name="name" type="string" value="bell-post-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,277 128,282 102,277 92,264 102,251 128,246 154,251 164,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop" probability="1.5">
  <properties>
   <property name="name" type="string" value="bell-post-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,277 128,282 102,277 92,264 102,251 128,246 154,251 164,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fallen-grave-1" />
   <property name="place" type="string" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fallen-grave-2" />
   <property name="place" type="string" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sunken-bell-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sunken-bell-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sunken-bell-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="vigil-1" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="fungus" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,274 128,278 109,274 101,264 109,254 128,250 147,254 155,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="vigil-2" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="fungus" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,274 128,278 109,274 101,264 109,254 128,250 147,254 155,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="vigil-3" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="fungus" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,274 128,278 109,274 101,264 109,254 128,250 147,254 155,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ff7830&quot; :radius 3 :strength 0.8 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ore-1" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="crystal" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ff7830&quot; :radius 3 :strength 0.8 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ore-2" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="crystal" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ff7830&quot; :radius 3 :strength 0.8 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ore-3" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="crystal" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="rubble-heap-1" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="nest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="rubble-heap-2" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="nest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="pit-props-x" />
   <property name="place" type="string" value="wall-x" />
   <property name="theme" type="string" value="mine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="104,244 168,276 152,284 88,252" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="pit-props-y" />
   <property name="place" type="string" value="wall-y" />
   <property name="theme" type="string" value="mine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,244 88,276 104,284 168,252" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="mine-cart-x" />
   <property name="theme" type="string" value="mine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="118,240 176,269 138,288 80,259" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="mine-cart-y" />
   <property name="theme" type="string" value="mine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,240 80,269 118,288 176,259" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stores" />
   <property name="place" type="string" value="wall" />
   <property name="prefab" type="string" value="breakable-stores" />
   <property name="theme" type="string" value="mine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="skulls" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="nest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="148,274 128,278 108,274 99,264 108,254 128,250 148,254 157,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="stairs-down" />
  </properties>
 </tile>
 <tile id="23" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="stairs-up" />
  </properties>
 </tile>
</tileset>
