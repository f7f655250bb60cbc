<?xml version='1.0' encoding='UTF-8'?>
<tileset name="prefabs" columns="0" objectalignment="bottom" tilewidth="158" tileheight="206" tilecount="9">
 <tileoffset x="0" y="32" />
 <tile id="0" type="beacon">
  <image width="122" height="117" source="pictures/beacon.png" />
 </tile>
 <tile id="1" type="brazier">
  <image width="78" height="146" source="pictures/brazier.png" />
 </tile>
 <tile id="2" type="firebolt">
  <image width="42" height="64" source="pictures/firebolt.png" />
 </tile>
 <tile id="3" type="gate">
  <image width="158" height="206" source="pictures/gate.png" />
 </tile>
 <tile id="4" type="gnawer">
  <image width="72" height="82" source="pictures/gnawer.png" />
 </tile>
 <tile id="5" type="hero">
  <image width="106" height="138" source="pictures/hero.png" />
 </tile>
 <tile id="6" type="pickup">
  <image width="42" height="40" source="pictures/pickup.png" />
 </tile>
 <tile id="7" type="skeleton">
  <image width="130" height="136" source="pictures/skeleton.png" />
 </tile>
 <tile id="8" type="zombie">
  <image width="96" height="128" source="pictures/zombie.png" />
 </tile>
</tileset>
