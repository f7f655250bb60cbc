<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="glacier-buildings" tilewidth="672" tileheight="688" tilecount="1" columns="1" spacing="8">
 <tileoffset x="-272" y="144" />
 <image source="glacier-buildings.webp" width="672" height="688" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="mammoth" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="397,434 493,482 275,590 179,542" />
   </object>
  </objectgroup>
 </tile>
</tileset>
