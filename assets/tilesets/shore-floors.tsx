<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shore-floors" tilewidth="160" tileheight="176" tilecount="24" columns="12" spacing="8">
 <tileoffset x="-16" y="16" />
 <image source="shore-floors.webp" width="2008" height="360" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5" />
   <property name="name" type="string" value="boardwalk-1-x" />
  </properties>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5" />
   <property name="name" type="string" value="boardwalk-1-y" />
  </properties>
 </tile>
 <tile id="2" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5" />
   <property name="name" type="string" value="boardwalk-2-x" />
  </properties>
 </tile>
 <tile id="3" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5" />
   <property name="name" type="string" value="boardwalk-2-y" />
  </properties>
 </tile>
 <tile id="4" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5" />
   <property name="name" type="string" value="boardwalk-3-x" />
  </properties>
 </tile>
 <tile id="5" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5" />
   <property name="name" type="string" value="boardwalk-3-y" />
  </properties>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5 0 0 0.5" />
   <property name="name" type="string" value="steps-down-x" />
  </properties>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5 0.5 0 0" />
   <property name="name" type="string" value="steps-down-y" />
  </properties>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0 0.5 0.5 0" />
   <property name="name" type="string" value="steps-up-x" />
  </properties>
 </tile>
 <tile id="9" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0 0 0.5 0.5" />
   <property name="name" type="string" value="steps-up-y" />
  </properties>
 </tile>
 <tile id="10" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5 0 0 0.5" />
   <property name="name" type="string" value="stair-foot-x" />
  </properties>
 </tile>
 <tile id="11" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5 0.5 0 0" />
   <property name="name" type="string" value="stair-foot-y" />
  </properties>
 </tile>
 <tile id="12" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="1 0.5 0.5 1" />
   <property name="name" type="string" value="stair-head-x" />
  </properties>
 </tile>
 <tile id="13" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="1 1 0.5 0.5" />
   <property name="name" type="string" value="stair-head-y" />
  </properties>
 </tile>
</tileset>
