<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="depths-tower" tilewidth="352" tileheight="496" tilecount="10" columns="5" spacing="8">
 <tileoffset x="-112" y="48" />
 <image source="depths-tower.webp" width="1792" height="1000" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#8c78e8&quot; :radius 4 :strength 0.8" />
   <property name="name" type="string" value="bay-1-x" />
  </properties>
 </tile>
 <tile id="1" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#8c78e8&quot; :radius 4 :strength 0.8" />
   <property name="name" type="string" value="bay-1-y" />
  </properties>
 </tile>
 <tile id="2" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#8c78e8&quot; :radius 4 :strength 0.8" />
   <property name="name" type="string" value="bay-2-x" />
  </properties>
 </tile>
 <tile id="3" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#8c78e8&quot; :radius 4 :strength 0.8" />
   <property name="name" type="string" value="bay-2-y" />
  </properties>
 </tile>
 <tile id="4" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#8c78e8&quot; :radius 4 :strength 0.8" />
   <property name="name" type="string" value="bay" />
  </properties>
 </tile>
 <tile id="5" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="frame" />
  </properties>
 </tile>
 <tile id="6" type="landmark" probability="0">
  <properties>
   <property name="name" type="string" value="rope" />
  </properties>
 </tile>
</tileset>
