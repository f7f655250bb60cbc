<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fen-trees" tilewidth="408" tileheight="480" tilecount="10" columns="5" spacing="8">
 <tileoffset x="-104" y="48" />
 <image source="fen-trees.webp" width="2072" height="968" />
 <tile id="0" type="prop">
  <properties>
   <property name="name" type="string" value="willow-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="name" type="string" value="willow-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="name" type="string" value="pollard-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="name" type="string" value="pollard-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="name" type="string" value="snag-1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="name" type="string" value="snag-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="name" type="string" value="snag-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="187,410 168,414 149,410 141,400 149,390 168,386 187,390 195,400" />
   </object>
  </objectgroup>
 </tile>
</tileset>
