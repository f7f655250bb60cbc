<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fen-decals" tilewidth="192" tileheight="112" tilecount="20" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="fen-decals.webp" width="1992" height="232" />
 <tile id="0" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="rushes-1" />
  </properties>
 </tile>
 <tile id="1" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="rushes-2" />
  </properties>
 </tile>
 <tile id="2" type="decal" probability="3">
  <properties>
   <property name="name" type="string" value="rushes-3" />
  </properties>
 </tile>
 <tile id="3" type="decal">
  <properties>
   <property name="name" type="string" value="irises-1" />
   <property name="theme" type="string" value="road" />
  </properties>
 </tile>
 <tile id="4" type="decal">
  <properties>
   <property name="name" type="string" value="irises-2" />
   <property name="theme" type="string" value="road" />
  </properties>
 </tile>
 <tile id="5" type="decal">
  <properties>
   <property name="name" type="string" value="loosestrife" />
   <property name="theme" type="string" value="road" />
  </properties>
 </tile>
 <tile id="6" type="decal">
  <properties>
   <property name="name" type="string" value="foxfire-1" />
   <property name="theme" type="string" value="hag" />
  </properties>
 </tile>
 <tile id="7" type="decal">
  <properties>
   <property name="name" type="string" value="foxfire-2" />
   <property name="theme" type="string" value="hag" />
  </properties>
 </tile>
 <tile id="8" type="decal">
  <properties>
   <property name="name" type="string" value="toadstools" />
   <property name="theme" type="string" value="hag" />
  </properties>
 </tile>
 <tile id="9" type="decal" probability="0.4">
  <properties>
   <property name="name" type="string" value="bones" />
   <property name="theme" type="string" value="hag" />
  </properties>
 </tile>
 <tile id="10" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="lilies-1" />
  </properties>
 </tile>
 <tile id="11" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="lilies-2" />
  </properties>
 </tile>
 <tile id="12" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-1-x" />
  </properties>
 </tile>
 <tile id="13" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-1-y" />
  </properties>
 </tile>
 <tile id="14" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-2-x" />
  </properties>
 </tile>
 <tile id="15" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-2-y" />
  </properties>
 </tile>
</tileset>
