<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt-props" tilewidth="256" tileheight="336" tilecount="32" columns="8">
 <tileoffset x="-64" y="40" />
 <image source="crypt-props.png" width="2048" height="1344" />
 <tile id="0" type="prop">
  <properties>
   <property name="name" type="string" value="pillar-1" />
   <property name="place" type="string" value="pillar" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="name" type="string" value="pillar-2" />
   <property name="place" type="string" value="pillar" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop" probability="0.5">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="broken-pillar-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop" probability="0.5">
  <properties>
   <property name="name" type="string" value="broken-pillar-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="effigy-x" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="102,229 198,277 154,299 58,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="effigy-y" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,229 58,277 102,299 198,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="tomb-x" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="102,229 198,277 154,299 58,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="tomb-y" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,229 58,277 102,299 198,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="robbed-tomb-x" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="tomb ossuary" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="102,229 198,277 154,299 58,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="robbed-tomb-y" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="tomb ossuary" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,229 58,277 102,299 198,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="altar-x" />
   <property name="place" type="string" value="centre" />
   <property name="theme" type="string" value="shrine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,224 208,280 160,304 48,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="altar-y" />
   <property name="place" type="string" value="centre" />
   <property name="theme" type="string" value="shrine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="160,224 48,280 96,304 208,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="name" type="string" value="angel-x" />
   <property name="place" type="string" value="wall-x" />
   <property name="theme" type="string" value="shrine tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,240 176,264 128,288 80,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="name" type="string" value="angel-y" />
   <property name="place" type="string" value="wall-y" />
   <property name="theme" type="string" value="shrine tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,240 80,264 128,288 176,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="name" type="string" value="mourner-x" />
   <property name="place" type="string" value="wall-x" />
   <property name="theme" type="string" value="shrine tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,240 176,264 128,288 80,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="name" type="string" value="mourner-y" />
   <property name="place" type="string" value="wall-y" />
   <property name="theme" type="string" value="shrine tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,240 80,264 128,288 176,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="coffin-x" />
   <property name="place" type="string" value="wall-x" />
   <property name="theme" type="string" value="store" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="106,237 182,275 150,291 74,253" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="coffin-y" />
   <property name="place" type="string" value="wall-y" />
   <property name="theme" type="string" value="store" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="150,237 74,275 106,291 182,253" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="pew-x" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="shrine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,234 189,280 160,294 67,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="pew-y" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="shrine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="160,234 67,280 96,294 189,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="candelabrum" />
   <property name="place" type="string" value="corner" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,270 128,273 115,270 110,264 115,258 128,255 141,258 146,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="urns-1" />
   <property name="place" type="string" value="wall" />
   <property name="prefab" type="string" value="breakable-pot" />
   <property name="remains" type="string" value="rubble-1" />
   <property name="theme" type="string" value="store tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="urns-2" />
   <property name="place" type="string" value="wall" />
   <property name="prefab" type="string" value="breakable-pot" />
   <property name="remains" type="string" value="rubble-1" />
   <property name="theme" type="string" value="store tomb" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="skulls-1" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="ossuary" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="148,274 128,278 108,274 99,264 108,254 128,250 148,254 157,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="skulls-2" />
   <property name="place" type="string" value="wall" />
   <property name="theme" type="string" value="ossuary" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="148,274 128,278 108,274 99,264 108,254 128,250 148,254 157,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="rubble-heap-1" />
   <property name="place" type="string" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,277 128,282 102,277 92,264 102,251 128,246 154,251 164,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="rubble-heap-2" />
   <property name="place" type="string" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,277 128,282 102,277 92,264 102,251 128,246 154,251 164,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="candles-1" />
   <property name="place" type="string" value="wall" />
  </properties>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="candles-2" />
   <property name="place" type="string" value="wall" />
  </properties>
 </tile>
 <tile id="29" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fallen-bell" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="182,291 128,302 74,291 51,264 74,237 128,226 182,237 205,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="stairs-down" />
  </properties>
 </tile>
 <tile id="31" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="stairs-up" />
  </properties>
 </tile>
</tileset>
