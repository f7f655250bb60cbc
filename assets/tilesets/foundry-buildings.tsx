<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="foundry-buildings" tilewidth="672" tileheight="688" tilecount="6" columns="3" spacing="8">
 <tileoffset x="-272" y="144" />
 <image source="foundry-buildings.webp" width="2032" height="1384" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ff7028&quot; :radius 7 :strength 1.3 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="blast-furnace" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="336,422 515,512 336,602 157,512" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="crane-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="336,483 394,512 336,541 278,512" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="crane-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="336,483 278,512 336,541 394,512" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="empty-cope" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="419,554 336,571 253,554 218,512 253,470 336,453 419,470 454,512" />
   </object>
  </objectgroup>
 </tile>
</tileset>
