<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shore-decals" tilewidth="192" tileheight="112" tilecount="20" columns="10" spacing="8">
 <tileoffset x="-32" y="18" />
 <image source="shore-decals.webp" width="1992" height="232" />
 <tile id="0" type="decal">
  <properties>
   <property name="name" type="string" value="shade-1" />
  </properties>
 </tile>
 <tile id="1" type="decal">
  <properties>
   <property name="name" type="string" value="shade-2" />
  </properties>
 </tile>
 <tile id="2" type="decal">
  <properties>
   <property name="name" type="string" value="shade-3" />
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
   <property name="name" type="string" value="flotsam-1" />
  </properties>
 </tile>
 <tile id="9" type="decal">
  <properties>
   <property name="name" type="string" value="flotsam-2" />
  </properties>
 </tile>
 <tile id="10" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="marram-1" />
  </properties>
 </tile>
 <tile id="11" type="decal" probability="2">
  <properties>
   <property name="name" type="string" value="marram-2" />
  </properties>
 </tile>
 <tile id="12" type="decal">
  <properties>
   <property name="name" type="string" value="pebbles-1" />
  </properties>
 </tile>
 <tile id="13" type="decal">
  <properties>
   <property name="name" type="string" value="pebbles-2" />
  </properties>
 </tile>
 <tile id="14" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="rope" />
  </properties>
 </tile>
 <tile id="15" type="decal" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="wake-lights-1" />
  </properties>
 </tile>
 <tile id="16" type="decal" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="wake-lights-2" />
  </properties>
 </tile>
 <tile id="17" type="decal" probability="0">
  <properties>
   <property name="name" type="string" value="hatch" />
  </properties>
 </tile>
</tileset>
