<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="abbey-walls" tilewidth="192" tileheight="304" tilecount="30" columns="10" spacing="8">
 <tileoffset x="-32" y="24" />
 <image source="abbey-walls.webp" width="1992" height="928" />
 <tile id="0" type="wall" probability="1.6">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="blind" />
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="weed" />
  </properties>
 </tile>
 <tile id="2" type="wall" probability="0.8">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="sea" />
  </properties>
 </tile>
 <tile id="3" type="wall" probability="0.5">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="nun" />
  </properties>
 </tile>
 <tile id="4" type="wall" probability="0.35">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="stoup" />
  </properties>
 </tile>
 <tile id="5" type="wall" probability="0.6">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="fan" />
  </properties>
 </tile>
 <tile id="6" type="wall" probability="0.4">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="bells" />
  </properties>
 </tile>
 <tile id="7" type="wall" probability="1.6">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="blind" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="weed" />
  </properties>
 </tile>
 <tile id="9" type="wall" probability="0.8">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="sea" />
  </properties>
 </tile>
 <tile id="10" type="wall" probability="0.5">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="nun" />
  </properties>
 </tile>
 <tile id="11" type="wall" probability="0.35">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="light" type="string" value=":color &quot;#58d8e0&quot; :radius 3.6 :strength 0.8 :flicker 0.15" />
   <property name="name" type="string" value="stoup" />
  </properties>
 </tile>
 <tile id="12" type="wall" probability="0.6">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="fan" />
  </properties>
 </tile>
 <tile id="13" type="wall" probability="0.4">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="bells" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="low-1" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="low-2" />
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="low-1" />
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="low-2" />
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="26" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <tile id="27" type="wall">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="name" type="string" value="corner" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="walls" type="corner" tile="-1">
   <wangcolor name="wall" color="#cb4d4d" tile="-1" probability="1" />
   <wangcolor name="floor" color="#4dcbcb" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="2" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="4" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="5" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="6" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="7" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="8" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="9" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="10" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="11" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="12" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="13" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="14" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="15" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="16" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="17" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="18" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="19" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="20" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="21" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="23" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="24" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="25" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="26" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="27" wangid="0,1,0,1,0,2,0,1" />
  </wangset>
 </wangsets>
</tileset>
