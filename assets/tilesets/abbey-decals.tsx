<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="abbey-decals" tilewidth="192" tileheight="112" tilecount="20" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="abbey-decals.webp" width="1992" height="232" />
 <tile id="0" type="decal">
  <properties>
   <property name="name" type="string" value="slime-1" />
  </properties>
 </tile>
 <tile id="1" type="decal">
  <properties>
   <property name="name" type="string" value="slime-2" />
  </properties>
 </tile>
 <tile id="2" type="decal">
  <properties>
   <property name="name" type="string" value="slime-3" />
  </properties>
 </tile>
 <tile id="3" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="wrack-1" />
  </properties>
 </tile>
 <tile id="4" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="wrack-2" />
  </properties>
 </tile>
 <tile id="5" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="wrack-3" />
  </properties>
 </tile>
 <tile id="6" type="decal">
  <properties>
   <property name="name" type="string" value="shells-1" />
  </properties>
 </tile>
 <tile id="7" type="decal">
  <properties>
   <property name="name" type="string" value="shells-2" />
  </properties>
 </tile>
 <tile id="8" type="decal">
  <properties>
   <property name="name" type="string" value="barnacles-1" />
  </properties>
 </tile>
 <tile id="9" type="decal">
  <properties>
   <property name="name" type="string" value="barnacles-2" />
  </properties>
 </tile>
 <tile id="10" type="decal">
  <properties>
   <property name="name" type="string" value="rubble-1" />
  </properties>
 </tile>
 <tile id="11" type="decal">
  <properties>
   <property name="name" type="string" value="rubble-2" />
  </properties>
 </tile>
 <tile id="12" type="decal">
  <properties>
   <property name="name" type="string" value="sprigs" />
   <property name="theme" type="string" value="reef" />
  </properties>
 </tile>
</tileset>
