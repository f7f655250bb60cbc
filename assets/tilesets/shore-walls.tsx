<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shore-walls" tilewidth="192" tileheight="304" tilecount="20" columns="10" spacing="8">
 <tileoffset x="-32" y="24" />
 <image source="shore-walls.webp" width="1992" height="616" />
 <tile id="0" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="walls" type="corner" tile="-1">
   <wangcolor name="floor" color="#cb4d4d" tile="-1" probability="1" />
   <wangcolor name="wall" color="#4dcbcb" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="4" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="6" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="7" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="10" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="11" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="12" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="13" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="14" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="15" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="16" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="17" wangid="0,2,0,2,0,1,0,2" />
  </wangset>
 </wangsets>
</tileset>
