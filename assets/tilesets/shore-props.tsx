<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shore-props" tilewidth="256" tileheight="336" tilecount="56" columns="8" spacing="8">
 <tileoffset x="-64" y="40" />
 <image source="shore-props.webp" width="2104" height="2400" />
 <tile id="0" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stumps-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="159,279 128,286 97,279 85,264 97,249 128,242 159,249 171,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stumps-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="159,279 128,286 97,279 85,264 97,249 128,242 159,249 171,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="name" type="string" value="stack-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="173,286 128,296 83,286 65,264 83,242 128,232 173,242 191,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="name" type="string" value="stack-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="173,286 128,296 83,286 65,264 83,242 128,232 173,242 191,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ledge-1-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,232 192,264 160,280 96,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ledge-1-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,232 64,264 96,280 160,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ledge-2-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,232 192,264 160,280 96,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="ledge-2-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,232 64,264 96,280 160,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="cave-mouth" />
  </properties>
 </tile>
 <tile id="9" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="anchor" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="150,275 128,280 106,275 96,264 106,253 128,248 150,253 160,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="skiff-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="90,219 218,283 166,309 38,245" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="skiff-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="166,219 38,283 90,309 218,245" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="mooring" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="141,270 128,273 115,270 110,264 115,258 128,255 141,258 146,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fish-rack-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="93,234 189,282 163,294 67,246" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fish-rack-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="163,234 67,282 93,294 189,246" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="net-rack-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="93,234 189,282 163,294 67,246" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="net-rack-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="163,234 67,282 93,294 189,246" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="creels" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="152,276 128,281 104,276 94,264 104,252 128,247 152,252 162,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="salt-barrels" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="fish-stall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="106,224 208,275 150,304 48,253" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="table" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,229 198,280 160,299 58,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="feast" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,229 198,280 160,299 58,248" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="bunting-x" />
  </properties>
 </tile>
 <tile id="23" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="bunting-y" />
  </properties>
 </tile>
 <tile id="24" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cot" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="107,236 184,274 149,292 72,254" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sill-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="sill-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="boards-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="boards-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="oars-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="oars-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb468&quot; :radius 5 :strength 1 :flicker 0.15" />
   <property name="name" type="string" value="nets-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb468&quot; :radius 5 :strength 1 :flicker 0.15" />
   <property name="name" type="string" value="nets-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="palisade-1-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="palisade-1-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="palisade-2-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="palisade-2-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="palisade-3-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="palisade-3-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="126,231 62,263 78,271 142,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="plunder" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="182,291 128,302 74,291 51,264 74,237 128,226 182,237 205,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="name" type="string" value="ashes" />
  </properties>
 </tile>
 <tile id="41" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="cage" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="154,277 128,282 102,277 92,264 102,251 128,246 154,251 164,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="hammock-x" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="85,231 194,286 171,297 62,242" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="hammock-y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="171,231 62,286 85,297 194,242" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="hoard" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="163,282 128,289 93,282 78,264 93,246 128,239 163,246 178,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="figurehead-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="150,275 128,280 106,275 96,264 106,253 128,248 150,253 160,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="figurehead-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="150,275 128,280 106,275 96,264 106,253 128,248 150,253 160,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 2.8 :strength 0.7 :flicker 0.3" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="figurehead-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="150,275 128,280 106,275 96,264 106,253 128,248 150,253 160,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="hull" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,232 192,264 128,296 64,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="gunport" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,232 192,264 128,296 64,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="bulwark" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb468&quot; :radius 5 :strength 1 :flicker 0.15" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="shrouds" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="130,231 194,263 178,271 114,239" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="landmark" probability="0">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="capstan" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="157,278 128,284 99,278 87,264 99,250 128,244 157,250 169,264" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="mast" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="155,277 128,283 101,277 90,264 101,251 128,245 155,251 166,264" />
   </object>
  </objectgroup>
 </tile>
</tileset>
