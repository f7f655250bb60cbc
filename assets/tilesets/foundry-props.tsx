<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="foundry-props" tilewidth="256" tileheight="336" tilecount="16" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="foundry-props.webp" width="2104" height="680" />
 <tile id="0" type="prop">
  <properties>
   <property name="name" type="string" value="column" />
   <property name="place" type="string" value="pillar" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,245 166,264 128,283 90,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ff7a30&quot; :radius 4 :strength 1 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="filled-mould" />
   <property name="place" type="string" value="centre" />
   <property name="theme" type="string" value="casting" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="173,286 128,296 83,286 65,264 83,242 128,232 173,242 191,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="mould" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="casting" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bell" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="store fitting" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="159,279 128,286 97,279 85,264 97,249 128,242 159,249 171,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="flawed-bell" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="159,279 128,286 97,279 85,264 97,249 128,242 159,249 171,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ingots-1" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="store" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,245 166,264 128,283 90,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ingots-2" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="store" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,245 166,264 128,283 90,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="coal" />
   <property name="place" type="string" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="159,279 128,286 97,279 85,264 97,249 128,242 159,249 171,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ff7a30&quot; :radius 4 :strength 1 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="hearth" />
   <property name="place" type="string" value="corner" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,240 176,264 128,288 80,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bellows-x" />
   <property name="place" type="string" value="wall-x" />
   <property name="theme" type="string" value="casting" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="107,233 190,274 149,295 66,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bellows-y" />
   <property name="place" type="string" value="wall-y" />
   <property name="theme" type="string" value="casting" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="149,233 66,274 107,295 190,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="workbench-x" />
   <property name="place" type="string" value="wall-x" />
   <property name="theme" type="string" value="fitting" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="102,232 192,277 154,296 64,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="workbench-y" />
   <property name="place" type="string" value="wall-y" />
   <property name="theme" type="string" value="fitting" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,232 64,277 102,296 192,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ff7a30&quot; :radius 4 :strength 1 :flicker 0.3" />
   <property name="name" type="string" value="stairs-down" />
  </properties>
 </tile>
 <tile id="14" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ff7a30&quot; :radius 4 :strength 1 :flicker 0.3" />
   <property name="name" type="string" value="stairs-up" />
  </properties>
 </tile>
</tileset>
