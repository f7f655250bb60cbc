<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="depths-decals" tilewidth="192" tileheight="112" tilecount="30" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="depths-decals.webp" width="1992" height="352" />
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
   <property name="name" type="string" value="bones-1" />
  </properties>
 </tile>
 <tile id="7" type="decal">
  <properties>
   <property name="name" type="string" value="bones-2" />
  </properties>
 </tile>
 <tile id="8" type="decal">
  <properties>
   <property name="name" type="string" value="bones-3" />
  </properties>
 </tile>
 <tile id="9" type="decal" probability="0.4">
  <properties>
   <property name="name" type="string" value="skeleton-x" />
  </properties>
 </tile>
 <tile id="10" type="decal" probability="0.4">
  <properties>
   <property name="name" type="string" value="skeleton-y" />
  </properties>
 </tile>
 <tile id="11" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="clods-1" />
  </properties>
 </tile>
 <tile id="12" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="clods-2" />
  </properties>
 </tile>
 <tile id="13" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="clods-3" />
  </properties>
 </tile>
 <tile id="14" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="clods-4" />
  </properties>
 </tile>
 <tile id="15" type="decal">
  <properties>
   <property name="name" type="string" value="hand-bell-1" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="fungus" />
  </properties>
 </tile>
 <tile id="16" type="decal">
  <properties>
   <property name="name" type="string" value="hand-bell-2" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="fungus" />
  </properties>
 </tile>
 <tile id="17" type="decal">
  <properties>
   <property name="name" type="string" value="slag-1" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="crystal" />
  </properties>
 </tile>
 <tile id="18" type="decal">
  <properties>
   <property name="name" type="string" value="slag-2" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="crystal" />
  </properties>
 </tile>
 <tile id="19" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="rails-x" />
  </properties>
 </tile>
 <tile id="20" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="rails-y" />
  </properties>
 </tile>
 <tile id="21" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="slates-1" />
  </properties>
 </tile>
 <tile id="22" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="slates-2" />
  </properties>
 </tile>
 <tile id="23" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="slates-3" />
  </properties>
 </tile>
 <tile id="24" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="slates-4" />
  </properties>
 </tile>
 <tile id="25" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="slates-5" />
  </properties>
 </tile>
</tileset>
