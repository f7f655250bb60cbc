<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="peaks-decals" tilewidth="192" tileheight="112" tilecount="30" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="peaks-decals.webp" width="1992" height="352" />
 <tile id="0" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="hollow-1" />
  </properties>
 </tile>
 <tile id="1" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="hollow-2" />
  </properties>
 </tile>
 <tile id="2" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="hollow-3" />
  </properties>
 </tile>
 <tile id="3" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="spindrift-1" />
  </properties>
 </tile>
 <tile id="4" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="spindrift-2" />
  </properties>
 </tile>
 <tile id="5" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="spindrift-3" />
  </properties>
 </tile>
 <tile id="6" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="dead-grass-1" />
  </properties>
 </tile>
 <tile id="7" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="dead-grass-2" />
  </properties>
 </tile>
 <tile id="8" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="dead-grass-3" />
  </properties>
 </tile>
 <tile id="9" type="decal">
  <properties>
   <property name="name" type="string" value="stones-1" />
  </properties>
 </tile>
 <tile id="10" type="decal">
  <properties>
   <property name="name" type="string" value="stones-2" />
  </properties>
 </tile>
 <tile id="11" type="decal">
  <properties>
   <property name="name" type="string" value="stones-3" />
  </properties>
 </tile>
 <tile id="12" type="decal" probability="0.3">
  <properties>
   <property name="name" type="string" value="ice-chips-1" />
  </properties>
 </tile>
 <tile id="13" type="decal" probability="0.3">
  <properties>
   <property name="name" type="string" value="ice-chips-2" />
  </properties>
 </tile>
 <tile id="14" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="red-arms-1" />
  </properties>
 </tile>
 <tile id="15" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="red-arms-2" />
  </properties>
 </tile>
 <tile id="16" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="blue-arms-1" />
  </properties>
 </tile>
 <tile id="17" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="blue-arms-2" />
  </properties>
 </tile>
 <tile id="18" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-1-x" />
  </properties>
 </tile>
 <tile id="19" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-1-y" />
  </properties>
 </tile>
 <tile id="20" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-2-x" />
  </properties>
 </tile>
 <tile id="21" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-2-y" />
  </properties>
 </tile>
 <tile id="22" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-3-x" />
  </properties>
 </tile>
 <tile id="23" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-3-y" />
  </properties>
 </tile>
 <tile id="24" type="decal">
  <properties>
   <property name="name" type="string" value="bones-1" />
  </properties>
 </tile>
 <tile id="25" type="decal">
  <properties>
   <property name="name" type="string" value="bones-2" />
  </properties>
 </tile>
 <tile id="26" type="decal">
  <properties>
   <property name="name" type="string" value="bones-3" />
  </properties>
 </tile>
</tileset>
