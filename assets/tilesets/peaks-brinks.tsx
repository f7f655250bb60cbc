<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="peaks-brinks" tilewidth="160" tileheight="336" tilecount="24" columns="12" spacing="8">
 <tileoffset x="-16" y="256" />
 <image source="peaks-brinks.webp" width="2008" height="680" />
 <tile id="0" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17" type="brink">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="brinks" type="corner" tile="-1">
   <wangcolor name="floor" color="#cb4d4d" tile="-1" probability="1" />
   <wangcolor name="chasm" color="#4dcbcb" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="5" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="6" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="8" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="9" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="10" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="12" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="13" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="14" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="15" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="17" wangid="0,2,0,1,0,1,0,2" />
  </wangset>
 </wangsets>
</tileset>
