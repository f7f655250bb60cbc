<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shore-ship" tilewidth="1024" tileheight="880" tilecount="2" columns="2" spacing="8">
 <tileoffset x="-416" y="228" />
 <image source="shore-ship.webp" width="2056" height="880" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="bow" />
  </properties>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="stern" />
  </properties>
 </tile>
</tileset>
