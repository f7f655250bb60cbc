<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="abbey-buildings" tilewidth="448" tileheight="496" tilecount="2" columns="2" spacing="8">
 <tileoffset x="-144" y="80" />
 <image source="abbey-buildings.webp" width="904" height="496" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="organ" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="109,306 365,434 307,462 51,334" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="sluice-gate" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="134,325 326,421 282,443 90,347" />
   </object>
  </objectgroup>
 </tile>
</tileset>
