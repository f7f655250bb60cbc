<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fen-props" tilewidth="256" tileheight="336" tilecount="24" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="fen-props.webp" width="2104" height="1024" />
 <tile id="0" type="prop" probability="2">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="tussock-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop" probability="2">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="tussock-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop" probability="0.5">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="driftwood-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="107,242 171,274 149,286 85,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop" probability="0.5">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="driftwood-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="149,242 85,274 107,286 171,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stook" />
   <property name="theme" type="string" value="road" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop" probability="0.4">
  <properties>
   <property name="light" type="string" value=":color &quot;#90f070&quot; :radius 3 :strength 0.55 :flicker 0.25" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fetish-1" />
   <property name="theme" type="string" value="hag" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,269 128,271 118,269 114,264 118,259 128,257 138,259 142,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop" probability="0.4">
  <properties>
   <property name="light" type="string" value=":color &quot;#90f070&quot; :radius 3 :strength 0.55 :flicker 0.25" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fetish-2" />
   <property name="theme" type="string" value="hag" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,269 128,271 118,269 114,264 118,259 128,257 138,259 142,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="reeds-1" />
  </properties>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="reeds-2" />
  </properties>
 </tile>
 <tile id="9" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="reeds-3" />
  </properties>
 </tile>
 <tile id="10" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="flood-post" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,269 128,271 118,269 114,264 118,259 128,257 138,259 142,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb468&quot; :radius 5 :strength 1 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="lantern-post" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,269 128,271 118,269 114,264 118,259 128,257 138,259 142,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="wayside-shrine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#90f070&quot; :radius 3 :strength 0.55 :flicker 0.25" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cauldron" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="157,278 128,284 99,278 87,264 99,250 128,244 157,250 169,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="punt-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="90,219 218,283 166,309 38,245" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="punt-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="166,219 38,283 90,309 218,245" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bridge-rail-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,232 192,264 179,270 115,238" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bridge-rail-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,232 64,264 77,270 141,238" />
   </object>
  </objectgroup>
 </tile>
</tileset>
