<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wilds-buildings" tilewidth="672" tileheight="688" tilecount="12" columns="3" spacing="8">
 <tileoffset x="-272" y="144" />
 <image source="wilds-buildings.webp" width="2032" height="2776" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="cottage-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="304,413 534,528 368,611 138,496" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="cottage-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="368,413 138,528 304,611 534,496" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="hovel-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="323,429 502,518 349,595 170,506" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="hovel-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="349,429 170,518 323,595 502,506" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="inn" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="304,406 547,528 368,618 125,496" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="smithy" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="285,403 554,538 387,621 118,486" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="chapel-gable" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="198,421 518,581 474,603 154,443" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="arcade-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="259,454 451,550 413,570 221,474" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="arcade-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="413,454 221,550 259,570 451,474" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="belfry" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="336,445 470,512 336,579 202,512" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="mausoleum" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="342,445 470,509 330,579 202,515" />
   </object>
  </objectgroup>
 </tile>
</tileset>
