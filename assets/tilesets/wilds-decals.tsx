<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wilds-decals" tilewidth="192" tileheight="112" tilecount="30" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="wilds-decals.webp" width="1992" height="352" />
 <tile id="0" type="decal" probability="0.3">
  <properties>
   <property name="name" type="string" value="blood-1" />
  </properties>
 </tile>
 <tile id="1" type="decal" probability="0.3">
  <properties>
   <property name="name" type="string" value="blood-2" />
  </properties>
 </tile>
 <tile id="2" type="decal" probability="0.3">
  <properties>
   <property name="name" type="string" value="blood-3" />
  </properties>
 </tile>
 <tile id="3" type="decal" probability="1.5">
  <properties>
   <property name="name" type="string" value="damp-1" />
  </properties>
 </tile>
 <tile id="4" type="decal" probability="1.5">
  <properties>
   <property name="name" type="string" value="damp-2" />
  </properties>
 </tile>
 <tile id="5" type="decal" probability="1.5">
  <properties>
   <property name="name" type="string" value="damp-3" />
  </properties>
 </tile>
 <tile id="6" type="decal">
  <properties>
   <property name="name" type="string" value="straw-1" />
  </properties>
 </tile>
 <tile id="7" type="decal">
  <properties>
   <property name="name" type="string" value="straw-2" />
  </properties>
 </tile>
 <tile id="8" type="decal">
  <properties>
   <property name="name" type="string" value="straw-3" />
  </properties>
 </tile>
 <tile id="9" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="weeds-1" />
  </properties>
 </tile>
 <tile id="10" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="weeds-2" />
  </properties>
 </tile>
 <tile id="11" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="weeds-3" />
  </properties>
 </tile>
 <tile id="12" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="weeds-4" />
  </properties>
 </tile>
 <tile id="13" type="decal">
  <properties>
   <property name="name" type="string" value="fern-1" />
  </properties>
 </tile>
 <tile id="14" type="decal">
  <properties>
   <property name="name" type="string" value="fern-2" />
  </properties>
 </tile>
 <tile id="15" type="decal" probability="0.5">
  <properties>
   <property name="name" type="string" value="flowers-1" />
  </properties>
 </tile>
 <tile id="16" type="decal" probability="0.5">
  <properties>
   <property name="name" type="string" value="flowers-2" />
  </properties>
 </tile>
 <tile id="17" type="decal" probability="0.5">
  <properties>
   <property name="name" type="string" value="flowers-3" />
  </properties>
 </tile>
 <tile id="18" type="decal">
  <properties>
   <property name="name" type="string" value="stones-1" />
  </properties>
 </tile>
 <tile id="19" type="decal">
  <properties>
   <property name="name" type="string" value="stones-2" />
  </properties>
 </tile>
 <tile id="20" type="decal">
  <properties>
   <property name="name" type="string" value="stones-3" />
  </properties>
 </tile>
 <tile id="21" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="lilies-1" />
  </properties>
 </tile>
 <tile id="22" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="lilies-2" />
  </properties>
 </tile>
 <tile id="23" type="decal">
  <properties>
   <property name="name" type="string" value="bones-1" />
  </properties>
 </tile>
 <tile id="24" type="decal">
  <properties>
   <property name="name" type="string" value="bones-2" />
  </properties>
 </tile>
 <tile id="25" type="decal">
  <properties>
   <property name="name" type="string" value="bones-3" />
  </properties>
 </tile>
 <tile id="26" type="decal" probability="0.4">
  <properties>
   <property name="name" type="string" value="skeleton-x" />
  </properties>
 </tile>
 <tile id="27" type="decal" probability="0.4">
  <properties>
   <property name="name" type="string" value="skeleton-y" />
  </properties>
 </tile>
</tileset>
