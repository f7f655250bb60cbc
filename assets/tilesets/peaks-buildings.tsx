<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="peaks-buildings" tilewidth="768" tileheight="752" tilecount="20" columns="2" spacing="8">
 <tileoffset x="-320" y="160" />
 <image source="peaks-buildings.webp" width="1544" height="7592" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="cabin-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="371,480 544,566 397,640 224,554" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="cabin-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="397,480 224,566 371,640 544,554" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="longhouse" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="326,438 627,589 442,682 141,531" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="workshop" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="355,482 541,574 413,638 227,546" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="hall-back" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="387,398 707,558 688,568 368,408" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="381,398 400,408 80,568 61,558" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="493,464 576,506 531,528 448,486" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="hall-front" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,552 400,712 381,722 61,562" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="688,552 707,562 598,616 579,606" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="477,658 496,667 387,722 368,712" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="hall-roof" />
   <property name="roof" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="384,400 704,560 384,720 64,560" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="headframe" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="384,502 499,560 384,618 269,560" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="adit-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="365,461 582,570 506,608 288,499" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="288,496 352,528 320,544 256,512" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="448,576 512,608 480,624 416,592" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="adit-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="403,461 186,570 262,608 480,499" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="480,496 416,528 448,544 512,512" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="320,576 256,608 288,624 352,592" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 4.5 :strength 0.9 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stair-cheek" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="378,525 403,538 262,608 237,595" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 4.5 :strength 0.9 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stair-cheek-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="429,550 454,563 314,634 288,621" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 4.5 :strength 0.9 :flicker 0.15" />
   <property name="name" type="string" value="pylon-near" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="384,528 448,560 384,592 320,560" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 4.5 :strength 0.9 :flicker 0.15" />
   <property name="name" type="string" value="pylon-far" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="384,528 448,560 384,592 320,560" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="belfry" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="186,531 256,566 186,602 115,566" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="582,531 653,566 582,602 512,566" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="eldest-tree" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="429,582 384,592 339,582 321,560 339,538 384,528 429,538 447,560" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="trebuchet-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="339,493 518,582 429,627 250,538" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="trebuchet-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="429,493 250,582 339,627 518,538" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="red-tent" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="458,597 384,612 310,597 280,560 310,523 384,508 458,523 488,560" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="blue-tent" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="458,597 384,612 310,597 280,560 310,523 384,508 458,523 488,560" />
   </object>
  </objectgroup>
 </tile>
</tileset>
