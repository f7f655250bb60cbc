<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wilds-props" tilewidth="256" tileheight="336" tilecount="56" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="wilds-props.webp" width="2104" height="2400" />
 <tile id="0" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bush-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bush-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bush-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="briar-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="briar-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="red-bush" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="151,276 128,280 105,276 95,264 105,252 128,248 151,252 161,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="reeds-1" />
  </properties>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="reeds-2" />
  </properties>
 </tile>
 <tile id="8" type="prop">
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
 <tile id="9" type="prop">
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
 <tile id="10" type="prop">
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
 <tile id="11" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="menhir-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,274 128,278 109,274 101,264 109,254 128,250 147,254 155,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="menhir-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,274 128,278 109,274 101,264 109,254 128,250 147,254 155,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stump" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="145,272 128,276 111,272 104,264 111,256 128,252 145,256 152,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="prop">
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
 <tile id="15" type="prop">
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
 <tile id="16" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fence-1-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fence-1-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fence-2-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fence-2-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="railing-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="railing-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ruin-1-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="109,242 173,274 147,286 83,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ruin-1-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,242 83,274 109,286 173,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ruin-2-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="109,242 173,274 147,286 83,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ruin-2-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,242 83,274 109,286 173,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ruin-3-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="109,242 173,274 147,286 83,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ruin-3-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,242 83,274 109,286 173,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="headstone-1" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="graves" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,242 173,258 154,267 122,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="headstone-2" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="graves" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,242 173,258 154,267 122,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="headstone-3" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="graves" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,242 173,258 154,267 122,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="headstone-4" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="graves" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,242 173,258 154,267 122,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cross-1" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="graves" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,242 173,258 154,267 122,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cross-2" />
   <property name="place" type="string" value="row" />
   <property name="theme" type="string" value="graves" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,242 173,258 154,267 122,251" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="gibbet" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,270 128,273 115,270 110,264 115,258 128,255 141,258 146,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="signpost" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,269 128,271 118,269 114,264 118,259 128,257 138,259 142,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb468&quot; :radius 4.5 :strength 0.9 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="lamp-post" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="138,269 128,271 118,269 114,264 118,259 128,257 138,259 142,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="well" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="165,283 128,290 91,283 76,264 91,245 128,238 165,245 180,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cart-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="109,222 211,274 147,306 45,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cart-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,222 45,274 109,306 211,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stall-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="109,222 211,274 147,306 45,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stall-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="147,222 211,254 109,306 45,274" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stores-1" />
   <property name="theme" type="string" value="farm" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stores-2" />
   <property name="theme" type="string" value="farm" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="haystack" />
   <property name="theme" type="string" value="farm" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="163,282 128,289 93,282 78,264 93,246 128,239 163,246 178,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="woodpile" />
   <property name="theme" type="string" value="farm" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="117,239 178,270 139,289 78,258" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="anvil" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="146,273 128,277 110,273 103,264 110,255 128,251 146,255 153,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="stairs-down" />
  </properties>
 </tile>
 <tile id="48" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="cave-mouth" />
  </properties>
 </tile>
</tileset>
