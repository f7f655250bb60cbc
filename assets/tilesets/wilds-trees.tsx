<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wilds-trees" tilewidth="408" tileheight="480" tilecount="15" columns="5" spacing="8">
 <tileoffset x="-104" y="48" />
 <image source="wilds-trees.webp" width="2072" height="1456" />
 <tile id="0" type="prop">
  <properties>
   <property name="name" type="string" value="oak-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="name" type="string" value="oak-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="name" type="string" value="oak-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="name" type="string" value="red-oak-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="name" type="string" value="red-oak-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="name" type="string" value="birch-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="name" type="string" value="birch-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="name" type="string" value="pine-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="name" type="string" value="pine-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="name" type="string" value="pine-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="name" type="string" value="dead-tree-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="name" type="string" value="dead-tree-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="name" type="string" value="dead-tree-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
</tileset>
