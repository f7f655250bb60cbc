<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mine-decals" tilewidth="192" tileheight="112" tilecount="20" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="mine-decals.webp" width="1992" height="232" />
 <tile id="0" type="decal" probability="1.5">
  <properties>
   <property name="name" type="string" value="damp-1" />
  </properties>
 </tile>
 <tile id="1" type="decal" probability="1.5">
  <properties>
   <property name="name" type="string" value="damp-2" />
  </properties>
 </tile>
 <tile id="2" type="decal" probability="1.5">
  <properties>
   <property name="name" type="string" value="damp-3" />
  </properties>
 </tile>
 <tile id="3" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="stones-1" />
  </properties>
 </tile>
 <tile id="4" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="stones-2" />
  </properties>
 </tile>
 <tile id="5" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="stones-3" />
  </properties>
 </tile>
 <tile id="6" type="decal">
  <properties>
   <property name="name" type="string" value="spilt-ore-1" />
  </properties>
 </tile>
 <tile id="7" type="decal">
  <properties>
   <property name="name" type="string" value="spilt-ore-2" />
  </properties>
 </tile>
 <tile id="8" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="track-x" />
  </properties>
 </tile>
 <tile id="9" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="track-y" />
  </properties>
 </tile>
 <tile id="10" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="pallet-x" />
  </properties>
 </tile>
 <tile id="11" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="pallet-y" />
  </properties>
 </tile>
 <tile id="12" type="decal">
  <properties>
   <property name="name" type="string" value="bones-1" />
  </properties>
 </tile>
 <tile id="13" type="decal">
  <properties>
   <property name="name" type="string" value="bones-2" />
  </properties>
 </tile>
 <tile id="14" type="decal">
  <properties>
   <property name="name" type="string" value="bones-3" />
  </properties>
 </tile>
</tileset>
