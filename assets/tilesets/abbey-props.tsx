<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="abbey-props" tilewidth="256" tileheight="336" tilecount="24" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="abbey-props.webp" width="2104" height="1024" />
 <tile id="0" type="prop">
  <properties>
   <property name="name" type="string" value="pillar-1" />
   <property name="place" type="string" value="pillar" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="name" type="string" value="pillar-2" />
   <property name="place" type="string" value="pillar" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fallen-pillar-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,232 192,280 160,296 64,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fallen-pillar-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="160,232 64,280 96,296 192,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="name" type="string" value="statue-x" />
   <property name="place" type="string" value="wall-x" />
   <property name="theme" type="string" value="chapel" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,240 176,264 128,288 80,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="name" type="string" value="statue-y" />
   <property name="place" type="string" value="wall-y" />
   <property name="theme" type="string" value="chapel" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,240 80,264 128,288 176,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stalls-x" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="chapel" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,232 192,280 160,296 64,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stalls-y" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="chapel" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="160,232 64,280 96,296 192,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cot-x" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="dorter" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="110,239 178,273 146,289 78,255" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cot-y" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="dorter" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="146,239 78,273 110,289 178,255" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="font" />
   <property name="place" type="string" value="centre" />
   <property name="theme" type="string" value="chapel reef" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="168,284 128,292 88,284 72,264 88,244 128,236 168,244 184,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="red-coral-1" />
   <property name="place" type="string" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="red-coral-2" />
   <property name="place" type="string" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="orange-coral" />
   <property name="theme" type="string" value="reef" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="violet-coral" />
   <property name="theme" type="string" value="reef" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="anemones-1" />
   <property name="place" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="anemones-2" />
   <property name="place" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="17" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="coral-tree" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="182,291 128,302 74,291 51,264 74,237 128,226 182,237 205,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="lectern" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,270 128,273 115,270 110,264 115,258 128,255 141,258 146,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="stairs-up" />
  </properties>
 </tile>
 <tile id="20" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="stairs-down" />
  </properties>
 </tile>
</tileset>
