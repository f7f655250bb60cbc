<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt-decals" tilewidth="192" tileheight="112" tilecount="20" columns="10">
 <tileoffset x="-32" y="18" />
 <image source="crypt-decals.png" width="1920" height="224" />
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
   <property name="name" type="string" value="mould-1" />
  </properties>
 </tile>
 <tile id="7" type="decal">
  <properties>
   <property name="name" type="string" value="mould-2" />
  </properties>
 </tile>
 <tile id="8" type="decal">
  <properties>
   <property name="name" type="string" value="mould-3" />
  </properties>
 </tile>
 <tile id="9" type="decal">
  <properties>
   <property name="name" type="string" value="bones-1" />
  </properties>
 </tile>
 <tile id="10" type="decal">
  <properties>
   <property name="name" type="string" value="bones-2" />
  </properties>
 </tile>
 <tile id="11" type="decal">
  <properties>
   <property name="name" type="string" value="bones-3" />
  </properties>
 </tile>
 <tile id="12" type="decal" probability="0.4">
  <properties>
   <property name="name" type="string" value="skeleton-x" />
  </properties>
 </tile>
 <tile id="13" type="decal" probability="0.4">
  <properties>
   <property name="name" type="string" value="skeleton-y" />
  </properties>
 </tile>
 <tile id="14" type="decal">
  <properties>
   <property name="name" type="string" value="rubble-1" />
  </properties>
 </tile>
 <tile id="15" type="decal">
  <properties>
   <property name="name" type="string" value="rubble-2" />
  </properties>
 </tile>
 <tile id="16" type="decal">
  <properties>
   <property name="name" type="string" value="rubble-3" />
  </properties>
 </tile>
 <tile id="17" type="decal">
  <properties>
   <property name="name" type="string" value="rubble-4" />
  </properties>
 </tile>
</tileset>
