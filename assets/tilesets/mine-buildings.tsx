<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mine-buildings" tilewidth="672" tileheight="688" tilecount="1" columns="1" spacing="8">
 <tileoffset x="-272" y="144" />
 <image source="mine-buildings.webp" width="672" height="688" />
 <tile id="0" type="landmark" probability="0">
  <properties>
   <property name="light" type="string" value=":color &quot;#ffb060&quot; :radius 4.5 :strength 0.9 :flicker 0.2" />
   <property name="low" type="bool" value="true" />
   <property name="name" type="string" value="stamps" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="288,446 493,549 410,590 205,488" />
   </object>
  </objectgroup>
 </tile>
</tileset>
