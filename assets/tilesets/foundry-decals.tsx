<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="foundry-decals" tilewidth="192" tileheight="112" tilecount="10" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="foundry-decals.webp" width="1992" height="112" />
 <tile id="0" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="soot-1" />
  </properties>
 </tile>
 <tile id="1" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="soot-2" />
  </properties>
 </tile>
 <tile id="2" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="soot-3" />
  </properties>
 </tile>
 <tile id="3" type="decal" probability="0.5">
  <properties>
   <property name="name" type="string" value="scrap-1" />
  </properties>
 </tile>
 <tile id="4" type="decal" probability="0.5">
  <properties>
   <property name="name" type="string" value="scrap-2" />
  </properties>
 </tile>
 <tile id="5" type="decal">
  <properties>
   <property name="name" type="string" value="spatter-1" />
  </properties>
 </tile>
 <tile id="6" type="decal">
  <properties>
   <property name="name" type="string" value="spatter-2" />
  </properties>
 </tile>
 <tile id="7" type="decal">
  <properties>
   <property name="name" type="string" value="spatter-3" />
  </properties>
 </tile>
 <tile id="8" type="decal">
  <properties>
   <property name="name" type="string" value="cinders-1" />
  </properties>
 </tile>
 <tile id="9" type="decal">
  <properties>
   <property name="name" type="string" value="cinders-2" />
  </properties>
 </tile>
</tileset>
