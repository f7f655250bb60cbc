<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mine-props" tilewidth="256" tileheight="336" tilecount="16" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="mine-props.webp" width="2104" height="680" />
 <tile id="0" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 4.5 :strength 0.9 :flicker 0.2" />
   <property name="name" type="string" value="crib" />
   <property name="place" type="string" value="pillar" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,238 179,264 128,290 77,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ore-heap-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="160,280 128,287 96,280 83,264 96,248 128,241 160,248 173,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ore-heap-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="160,280 128,287 96,280 83,264 96,248 128,241 160,248 173,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="tools-x" />
   <property name="place" type="string" value="wall-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="107,242 171,274 149,286 85,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="tools-y" />
   <property name="place" type="string" value="wall-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="149,242 85,274 107,286 171,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cage" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,229 198,264 128,299 58,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stores" />
   <property name="place" type="string" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="buffer-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,237 182,259 118,291 74,269" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="buffer-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="118,237 74,259 138,291 182,269" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="tunnel-x" />
  </properties>
 </tile>
 <tile id="10" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="tunnel-y" />
  </properties>
 </tile>
</tileset>
