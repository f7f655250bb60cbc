<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fen-buildings" tilewidth="480" tileheight="560" tilecount="2" columns="2" spacing="8">
 <tileoffset x="-176" y="68" />
 <image source="fen-buildings.webp" width="968" height="560" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="wind-pump" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="310,495 240,510 170,495 140,460 170,425 240,410 310,425 340,460" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="hag-hut" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="320,500 240,517 160,500 127,460 160,420 240,403 320,420 353,460" />
   </object>
  </objectgroup>
 </tile>
</tileset>
