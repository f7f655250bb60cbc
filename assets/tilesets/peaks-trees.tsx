<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="peaks-trees" tilewidth="408" tileheight="480" tilecount="10" columns="5" spacing="8">
 <tileoffset x="-104" y="48" />
 <image source="peaks-trees.webp" width="2072" height="968" />
 <tile id="0" type="prop">
  <properties>
   <property name="name" type="string" value="fir-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="name" type="string" value="fir-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="name" type="string" value="fir-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="name" type="string" value="fir-4" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop" probability="0.3">
  <properties>
   <property name="name" type="string" value="snag-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop" probability="0.3">
  <properties>
   <property name="name" type="string" value="snag-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="white-tree-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="white-tree-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="blossom-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="blossom-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
</tileset>
