<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="glacier-decals" tilewidth="192" tileheight="112" tilecount="20" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="glacier-decals.webp" width="1992" height="232" />
 <tile id="0" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="depths-1" />
  </properties>
 </tile>
 <tile id="1" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="depths-2" />
  </properties>
 </tile>
 <tile id="2" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="depths-3" />
  </properties>
 </tile>
 <tile id="3" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="rime-1" />
  </properties>
 </tile>
 <tile id="4" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="rime-2" />
  </properties>
 </tile>
 <tile id="5" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="rime-3" />
  </properties>
 </tile>
 <tile id="6" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="ice-chips-1" />
  </properties>
 </tile>
 <tile id="7" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="ice-chips-2" />
  </properties>
 </tile>
 <tile id="8" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="ice-chips-3" />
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
</tileset>
