<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="glacier-props" tilewidth="256" tileheight="336" tilecount="16" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="glacier-props.webp" width="2104" height="680" />
 <tile id="0" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#58c0ff&quot; :radius 3.5 :strength 0.8" />
   <property name="name" type="string" value="ice-pillar-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#58c0ff&quot; :radius 3.5 :strength 0.8" />
   <property name="name" type="string" value="ice-pillar-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ice-spikes-1" />
   <property name="place" type="string" value="wall" />
   <property name="prefab" type="string" value="breakable-ice" />
   <property name="remains" type="string" value="shattered-ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ice-spikes-2" />
   <property name="place" type="string" value="wall" />
   <property name="prefab" type="string" value="breakable-ice" />
   <property name="remains" type="string" value="shattered-ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop" probability="0.6">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="erratic-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="156,278 128,284 100,278 88,264 100,250 128,244 156,250 168,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop" probability="0.6">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="erratic-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="156,278 128,284 100,278 88,264 100,250 128,244 156,250 168,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="stairs-down" />
  </properties>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="stairs-up" />
  </properties>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="shattered-ice" />
  </properties>
 </tile>
</tileset>
