<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="peaks-props" tilewidth="256" tileheight="336" tilecount="48" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="peaks-props.webp" width="2104" height="2056" />
 <tile id="0" type="prop" probability="1.5">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="boulders-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="156,278 128,284 100,278 88,264 100,250 128,244 156,250 168,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop" probability="1.5">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="boulders-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="156,278 128,284 100,278 88,264 100,250 128,244 156,250 168,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop" probability="1.5">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="boulders-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="156,278 128,284 100,278 88,264 100,250 128,244 156,250 168,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="name" type="string" value="columns-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="157,278 128,284 99,278 87,264 99,250 128,244 157,250 169,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="name" type="string" value="columns-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="157,278 128,284 99,278 87,264 99,250 128,244 157,250 169,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop" probability="1.5">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sapling-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="144,272 128,275 112,272 105,264 112,256 128,253 144,256 151,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop" probability="1.5">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sapling-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="144,272 128,275 112,272 105,264 112,256 128,253 144,256 151,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="rowan-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,270 128,273 115,270 110,264 115,258 128,255 141,258 146,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="rowan-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,270 128,273 115,270 110,264 115,258 128,255 141,258 146,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ice-spikes-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ice-spikes-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="log-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="97,238 180,279 159,290 76,249" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="prop" probability="0.4">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="log-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="159,238 76,279 97,290 180,249" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cairn" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#70a8ff&quot; :radius 3 :strength 0.6" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="antler-stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="150,275 128,280 106,275 96,264 106,253 128,248 150,253 160,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="graves" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="109,226 205,274 147,302 51,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 4.5 :strength 0.9 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="lamp-post" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,269 128,271 118,269 114,264 118,259 128,257 138,259 142,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stores" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="woodpile" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="117,239 178,270 139,289 78,258" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ore-heap" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="160,280 128,287 96,280 83,264 96,248 128,241 160,248 173,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sledge-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="104,231 194,276 152,297 62,252" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sledge-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,231 62,276 104,297 194,252" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="pelt-rack-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="91,238 181,282 165,290 75,246" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="pelt-rack-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="165,238 75,282 91,290 181,246" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="palisade-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 175,273 111,241" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="palisade-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 81,273 145,241" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="terrace-1-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 175,273 111,241" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="terrace-1-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 81,273 145,241" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="terrace-2-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 175,273 111,241" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="terrace-2-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 81,273 145,241" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="terrace-pier" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,222 160,238 128,254 96,238" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5 0.5 0 0" />
   <property name="name" type="string" value="steps-x" />
  </properties>
 </tile>
 <tile id="32" type="landmark" probability="0">
  <properties>
   <property name="elevation" type="string" value="0.5 0 0 0.5" />
   <property name="name" type="string" value="steps-y" />
  </properties>
 </tile>
 <tile id="33" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-rail-x" />
  </properties>
 </tile>
 <tile id="34" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="bridge-rail-y" />
  </properties>
 </tile>
 <tile id="35" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stakes-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="109,235 186,274 147,293 70,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stakes-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,235 70,274 109,293 186,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="173,286 128,296 83,286 65,264 83,242 128,232 173,242 191,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="red-volley-1" />
  </properties>
 </tile>
 <tile id="39" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="red-volley-2" />
  </properties>
 </tile>
 <tile id="40" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="blue-volley-1" />
  </properties>
 </tile>
 <tile id="41" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="blue-volley-2" />
  </properties>
 </tile>
 <tile id="42" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="red-standard" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,274 128,278 109,274 101,264 109,254 128,250 147,254 155,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="blue-standard" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,274 128,278 109,274 101,264 109,254 128,250 147,254 155,264" />
   </object>
  </objectgroup>
 </tile>
</tileset>
