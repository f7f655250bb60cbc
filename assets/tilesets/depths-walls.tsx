<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="depths-walls" tilewidth="192" tileheight="304" tilecount="50" columns="10" spacing="8">
 <tileoffset x="-32" y="24" />
 <image source="depths-walls.webp" width="1992" height="1552" />
 <tile id="0" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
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
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-4" />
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
   <property name="name" type="string" value="rock-3" />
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
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-4" />
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="26" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="27" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-4" />
  </properties>
 </tile>
 <tile id="28" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="29" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="31" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-4" />
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-1" />
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-2" />
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="rock-3" />
  </properties>
 </tile>
 <tile id="42" type="wall" probability="0.35">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="glowcaps" />
  </properties>
 </tile>
 <tile id="43" type="wall" probability="0.35">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="light" type="string" value=":color &quot;#ff7830&quot; :radius 3 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="crystals" />
  </properties>
 </tile>
 <tile id="44" type="wall" probability="0.35">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="dripstone" />
  </properties>
 </tile>
 <tile id="45" type="wall" probability="0.35">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="glowcaps" />
  </properties>
 </tile>
 <tile id="46" type="wall" probability="0.35">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="light" type="string" value=":color &quot;#ff7830&quot; :radius 3 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="crystals" />
  </properties>
 </tile>
 <tile id="47" type="wall" probability="0.35">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="dripstone" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="walls" type="corner" tile="-1">
   <wangcolor name="floor" color="#cb4d4d" tile="-1" probability="1" />
   <wangcolor name="wall" color="#4dcbcb" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="3" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="7" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="8" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="9" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="10" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="14" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="15" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="16" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="17" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="19" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="20" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="24" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="25" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="26" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="27" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="28" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="29" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="30" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="31" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="32" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="34" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="35" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="36" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="37" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="38" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="39" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="40" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="41" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="42" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="43" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="44" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="45" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="46" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="47" wangid="0,1,0,1,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
