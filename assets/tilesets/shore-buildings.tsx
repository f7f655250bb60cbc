<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shore-buildings" tilewidth="672" tileheight="688" tilecount="12" columns="3" spacing="8">
 <tileoffset x="-256" y="144" />
 <image source="shore-buildings.webp" width="2032" height="2776" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="tarred-house" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="301,432 480,522 339,592 160,502" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="blue-house" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="339,432 480,502 301,592 160,522" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="hall-roof" />
   <property name="roof" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="320,352 640,512 384,640 64,480" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="loft-roof" />
   <property name="roof" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="256,384 576,544 384,640 64,480" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="smack" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="262,445 454,541 378,579 186,483" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="tent-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="307,445 454,518 333,579 186,506" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="tent-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="333,445 454,506 307,579 186,518" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb468&quot; :radius 5 :strength 1 :flicker 0.15" />
   <property name="name" type="string" value="false-light" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="320,470 403,512 320,554 237,512" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="wreck" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="234,408 528,555 406,616 112,469" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="whale" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="237,432 531,579 454,618 160,470" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="lighthouse" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="410,557 320,575 230,557 193,512 230,467 320,449 410,467 447,512" />
   </object>
  </objectgroup>
 </tile>
</tileset>
