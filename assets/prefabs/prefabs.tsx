<?xml version='1.0' encoding='UTF-8'?>
<tileset name="prefabs" columns="0" objectalignment="bottom" tilewidth="322" tileheight="286" tilecount="164">
 <tileoffset x="0" y="32" />
 <tile id="0" type="adventurer">
  <image width="106" height="138" source="pictures/adventurer.png" />
 </tile>
 <tile id="1" type="amphora">
  <image width="112" height="96" source="pictures/amphora.png" />
 </tile>
 <tile id="2" type="anwen-aloft">
  <image width="144" height="144" source="pictures/anwen-aloft.png" />
 </tile>
 <tile id="3" type="anwens-lectern">
  <image width="138" height="116" source="pictures/anwens-lectern.png" />
 </tile>
 <tile id="4" type="arena-gate-y">
  <image width="102" height="178" source="pictures/arena-gate-y.png" />
 </tile>
 <tile id="5" type="ashcaller">
  <image width="104" height="155" source="pictures/ashcaller.png" />
 </tile>
 <tile id="6" type="ashmere-pedlar">
  <image width="116" height="162" source="pictures/ashmere-pedlar.png" />
 </tile>
 <tile id="7" type="baited-chest">
  <image width="128" height="89" source="pictures/baited-chest.png" />
 </tile>
 <tile id="8" type="barrel">
  <image width="98" height="90" source="pictures/barrel.png" />
 </tile>
 <tile id="9" type="beacon">
  <image width="108" height="204" source="pictures/beacon.png" />
 </tile>
 <tile id="10" type="bell-mould">
  <image width="90" height="95" source="pictures/bell-mould.png" />
 </tile>
 <tile id="11" type="bell-warden">
  <image width="322" height="284" source="pictures/bell-warden.png" />
 </tile>
 <tile id="12" type="bloated">
  <image width="96" height="128" source="pictures/bloated.png" />
 </tile>
 <tile id="13" type="bog-leech">
  <image width="30" height="49" source="pictures/bog-leech.png" />
 </tile>
 <tile id="14" type="brazier">
  <image width="78" height="146" source="pictures/brazier.png" />
 </tile>
 <tile id="15" type="bridge-winch">
  <image width="186" height="141" source="pictures/bridge-winch.png" />
 </tile>
 <tile id="16" type="brine-jelly">
  <image width="96" height="101" source="pictures/brine-jelly.png" />
 </tile>
 <tile id="17" type="bronze-sentinel">
  <image width="180" height="151" source="pictures/bronze-sentinel.png" />
 </tile>
 <tile id="18" type="brood-mother">
  <image width="104" height="91" source="pictures/brood-mother.png" />
 </tile>
 <tile id="19" type="brute">
  <image width="178" height="170" source="pictures/brute.png" />
 </tile>
 <tile id="20" type="campfire">
  <image width="122" height="117" source="pictures/campfire.png" />
 </tile>
 <tile id="21" type="cannon-x">
  <image width="158" height="94" source="pictures/cannon-x.png" />
 </tile>
 <tile id="22" type="cannon-y">
  <image width="124" height="94" source="pictures/cannon-y.png" />
 </tile>
 <tile id="23" type="chest">
  <image width="128" height="89" source="pictures/baited-chest.png" />
 </tile>
 <tile id="24" type="choir-grille">
  <image width="136" height="217" source="pictures/choir-grille.png" />
 </tile>
 <tile id="25" type="chorister">
  <image width="122" height="157" source="pictures/chorister.png" />
 </tile>
 <tile id="26" type="clam">
  <image width="152" height="111" source="pictures/clam.png" />
 </tile>
 <tile id="27" type="corpse-candle">
  <image width="88" height="173" source="pictures/corpse-candle.png" />
 </tile>
 <tile id="28" type="crag-ram">
  <image width="88" height="101" source="pictures/crag-ram.png" />
 </tile>
 <tile id="29" type="crucible-golem">
  <image width="270" height="258" source="pictures/crucible-golem.png" />
 </tile>
 <tile id="30" type="crucible-spawn">
  <image width="84" height="93" source="pictures/crucible-spawn.png" />
 </tile>
 <tile id="31" type="dark-lamp">
  <image width="216" height="228" source="pictures/dark-lamp.png" />
 </tile>
 <tile id="32" type="deckhand">
  <image width="114" height="137" source="pictures/deckhand.png" />
 </tile>
 <tile id="33" type="door-x">
  <image width="136" height="248" source="pictures/door-x.png" />
 </tile>
 <tile id="34" type="door-y">
  <image width="136" height="248" source="pictures/door-y.png" />
 </tile>
 <tile id="35" type="drowned">
  <image width="132" height="132" source="pictures/drowned.png" />
 </tile>
 <tile id="36" type="drowned-abbess">
  <image width="244" height="286" source="pictures/drowned-abbess.png" />
 </tile>
 <tile id="37" type="drowned-bell">
  <image width="218" height="264" source="pictures/drowned-bell.png" />
 </tile>
 <tile id="38" type="echo-of-the-abbess">
  <image width="244" height="286" source="pictures/echo-of-the-abbess.png" />
 </tile>
 <tile id="39" type="echo-of-the-warden">
  <image width="322" height="284" source="pictures/echo-of-the-warden.png" />
 </tile>
 <tile id="40" type="eel-catcher">
  <image width="100" height="140" source="pictures/eel-catcher.png" />
 </tile>
 <tile id="41" type="elder">
  <image width="98" height="137" source="pictures/elder.png" />
 </tile>
 <tile id="42" type="fisher">
  <image width="100" height="140" source="pictures/eel-catcher.png" />
 </tile>
 <tile id="43" type="fishwife">
  <image width="104" height="131" source="pictures/fishwife.png" />
 </tile>
 <tile id="44" type="founder">
  <image width="228" height="245" source="pictures/founder.png" />
 </tile>
 <tile id="45" type="founders-lectern">
  <image width="138" height="116" source="pictures/anwens-lectern.png" />
 </tile>
 <tile id="46" type="freed-miner">
  <image width="100" height="139" source="pictures/freed-miner.png" />
 </tile>
 <tile id="47" type="gallows-heron">
  <image width="90" height="154" source="pictures/gallows-heron.png" />
 </tile>
 <tile id="48" type="gnawer">
  <image width="72" height="82" source="pictures/gnawer.png" />
 </tile>
 <tile id="49" type="gong">
  <image width="216" height="181" source="pictures/gong.png" />
 </tile>
 <tile id="50" type="goodwife">
  <image width="104" height="131" source="pictures/fishwife.png" />
 </tile>
 <tile id="51" type="granny-withy">
  <image width="106" height="154" source="pictures/granny-withy.png" />
 </tile>
 <tile id="52" type="gravedigger">
  <image width="100" height="139" source="pictures/gravedigger.png" />
 </tile>
 <tile id="53" type="great-lamp">
  <image width="134" height="228" source="pictures/great-lamp.png" />
 </tile>
 <tile id="54" type="grille-x">
  <image width="136" height="217" source="pictures/choir-grille.png" />
 </tile>
 <tile id="55" type="grille-y">
  <image width="136" height="217" source="pictures/grille-y.png" />
 </tile>
 <tile id="56" type="half-jelly">
  <image width="96" height="101" source="pictures/brine-jelly.png" />
 </tile>
 <tile id="57" type="handbell-on-grave">
  <image width="216" height="265" source="pictures/handbell-on-grave.png" />
 </tile>
 <tile id="58" type="harbourwife">
  <image width="112" height="147" source="pictures/harbourwife.png" />
 </tile>
 <tile id="59" type="harpooner">
  <image width="114" height="149" source="pictures/harpooner.png" />
 </tile>
 <tile id="60" type="healer">
  <image width="104" height="135" source="pictures/healer.png" />
 </tile>
 <tile id="61" type="heralds-lectern">
  <image width="138" height="116" source="pictures/anwens-lectern.png" />
 </tile>
 <tile id="62" type="hermit">
  <image width="144" height="144" source="pictures/anwen-aloft.png" />
 </tile>
 <tile id="63" type="highhearth-miner">
  <image width="100" height="139" source="pictures/gravedigger.png" />
 </tile>
 <tile id="64" type="horde-gnawer">
  <image width="72" height="82" source="pictures/gnawer.png" />
 </tile>
 <tile id="65" type="horde-hound">
  <image width="62" height="95" source="pictures/horde-hound.png" />
 </tile>
 <tile id="66" type="horde-skeleton">
  <image width="130" height="136" source="pictures/horde-skeleton.png" />
 </tile>
 <tile id="67" type="horde-zombie">
  <image width="96" height="128" source="pictures/horde-zombie.png" />
 </tile>
 <tile id="68" type="hound">
  <image width="62" height="95" source="pictures/horde-hound.png" />
 </tile>
 <tile id="69" type="hunter">
  <image width="98" height="140" source="pictures/hunter.png" />
 </tile>
 <tile id="70" type="ice-wall">
  <image width="216" height="210" source="pictures/ice-wall.png" />
 </tile>
 <tile id="71" type="jellyling">
  <image width="96" height="101" source="pictures/brine-jelly.png" />
 </tile>
 <tile id="72" type="keeper">
  <image width="96" height="159" source="pictures/keeper.png" />
 </tile>
 <tile id="73" type="keeper-on-watch">
  <image width="96" height="159" source="pictures/keeper.png" />
 </tile>
 <tile id="74" type="keg">
  <image width="98" height="90" source="pictures/keg.png" />
 </tile>
 <tile id="75" type="key">
  <image width="34" height="40" source="pictures/key.png" />
 </tile>
 <tile id="76" type="ladle">
  <image width="170" height="213" source="pictures/ladle.png" />
 </tile>
 <tile id="77" type="lectern">
  <image width="138" height="116" source="pictures/anwens-lectern.png" />
 </tile>
 <tile id="78" type="lodestone">
  <image width="116" height="144" source="pictures/lodestone.png" />
 </tile>
 <tile id="79" type="lookout">
  <image width="100" height="124" source="pictures/lookout.png" />
 </tile>
 <tile id="80" type="loose-sconce">
  <image width="72" height="189" source="pictures/loose-sconce.png" />
 </tile>
 <tile id="81" type="magpie-harpy">
  <image width="146" height="162" source="pictures/magpie-harpy.png" />
 </tile>
 <tile id="82" type="marsh-hag">
  <image width="106" height="154" source="pictures/marsh-hag.png" />
 </tile>
 <tile id="83" type="mine-overseer">
  <image width="132" height="162" source="pictures/mine-overseer.png" />
 </tile>
 <tile id="84" type="mine-thrall">
  <image width="90" height="130" source="pictures/mine-thrall.png" />
 </tile>
 <tile id="85" type="miner">
  <image width="100" height="139" source="pictures/gravedigger.png" />
 </tile>
 <tile id="86" type="mirror">
  <image width="74" height="166" source="pictures/mirror.png" />
 </tile>
 <tile id="87" type="moth">
  <image width="132" height="132" source="pictures/drowned.png" />
 </tile>
 <tile id="88" type="netmender">
  <image width="92" height="136" source="pictures/netmender.png" />
 </tile>
 <tile id="89" type="novice">
  <image width="122" height="157" source="pictures/chorister.png" />
 </tile>
 <tile id="90" type="old-ballast">
  <image width="114" height="71" source="pictures/old-ballast.png" />
 </tile>
 <tile id="91" type="ore-cart-x">
  <image width="198" height="125" source="pictures/ore-cart-x.png" />
 </tile>
 <tile id="92" type="ore-cart-y">
  <image width="198" height="125" source="pictures/ore-cart-y.png" />
 </tile>
 <tile id="93" type="ore-tub">
  <image width="198" height="125" source="pictures/ore-cart-x.png" />
 </tile>
 <tile id="94" type="ore-vein">
  <image width="138" height="105" source="pictures/ore-vein.png" />
 </tile>
 <tile id="95" type="overseer">
  <image width="132" height="162" source="pictures/mine-overseer.png" />
 </tile>
 <tile id="96" type="pallbearer">
  <image width="178" height="170" source="pictures/pallbearer.png" />
 </tile>
 <tile id="97" type="pedlar-aloft">
  <image width="116" height="162" source="pictures/ashmere-pedlar.png" />
 </tile>
 <tile id="98" type="pickup">
  <image width="42" height="40" source="pictures/pickup.png" />
 </tile>
 <tile id="99" type="poacher">
  <image width="100" height="137" source="pictures/poacher.png" />
 </tile>
 <tile id="100" type="portal">
  <image width="158" height="206" source="pictures/portal.png" />
 </tile>
 <tile id="101" type="portcullis-x">
  <image width="102" height="178" source="pictures/portcullis-x.png" />
 </tile>
 <tile id="102" type="portcullis-y">
  <image width="102" height="178" source="pictures/arena-gate-y.png" />
 </tile>
 <tile id="103" type="precentor">
  <image width="134" height="146" source="pictures/precentor.png" />
 </tile>
 <tile id="104" type="prism">
  <image width="72" height="153" source="pictures/prism.png" />
 </tile>
 <tile id="105" type="prodigal">
  <image width="100" height="140" source="pictures/prodigal.png" />
 </tile>
 <tile id="106" type="purser">
  <image width="114" height="149" source="pictures/purser.png" />
 </tile>
 <tile id="107" type="quench-winch">
  <image width="186" height="141" source="pictures/bridge-winch.png" />
 </tile>
 <tile id="108" type="rare-pickup">
  <image width="42" height="40" source="pictures/pickup.png" />
 </tile>
 <tile id="109" type="reeve">
  <image width="116" height="153" source="pictures/reeve.png" />
 </tile>
 <tile id="110" type="refuge-lectern">
  <image width="138" height="116" source="pictures/anwens-lectern.png" />
 </tile>
 <tile id="111" type="rift">
  <image width="158" height="206" source="pictures/rift.png" />
 </tile>
 <tile id="112" type="rime-howler">
  <image width="68" height="99" source="pictures/rime-howler.png" />
 </tile>
 <tile id="113" type="rime-wolf">
  <image width="68" height="99" source="pictures/rime-howler.png" />
 </tile>
 <tile id="114" type="risen">
  <image width="130" height="136" source="pictures/horde-skeleton.png" />
 </tile>
 <tile id="115" type="saltmarrow-fisher">
  <image width="100" height="140" source="pictures/eel-catcher.png" />
 </tile>
 <tile id="116" type="saltmarrow-fishwife">
  <image width="104" height="131" source="pictures/fishwife.png" />
 </tile>
 <tile id="117" type="sapper">
  <image width="94" height="120" source="pictures/sapper.png" />
 </tile>
 <tile id="118" type="sapper-keg">
  <image width="54" height="84" source="pictures/sapper-keg.png" />
 </tile>
 <tile id="119" type="set-pickup">
  <image width="42" height="40" source="pictures/pickup.png" />
 </tile>
 <tile id="120" type="sexton">
  <image width="122" height="153" source="pictures/sexton.png" />
 </tile>
 <tile id="121" type="shaman">
  <image width="122" height="153" source="pictures/shaman.png" />
 </tile>
 <tile id="122" type="shield-bearer">
  <image width="102" height="136" source="pictures/shield-bearer.png" />
 </tile>
 <tile id="123" type="shield-crab">
  <image width="114" height="71" source="pictures/shield-crab.png" />
 </tile>
 <tile id="124" type="ships-gun">
  <image width="124" height="94" source="pictures/cannon-y.png" />
 </tile>
 <tile id="125" type="shrine">
  <image width="172" height="188" source="pictures/shrine.png" />
 </tile>
 <tile id="126" type="silent-brother">
  <image width="106" height="153" source="pictures/silent-brother.png" />
 </tile>
 <tile id="127" type="skeleton">
  <image width="130" height="136" source="pictures/horde-skeleton.png" />
 </tile>
 <tile id="128" type="skeleton-archer">
  <image width="96" height="137" source="pictures/skeleton-archer.png" />
 </tile>
 <tile id="129" type="slagling">
  <image width="84" height="93" source="pictures/crucible-spawn.png" />
 </tile>
 <tile id="130" type="sluice-wheel">
  <image width="160" height="158" source="pictures/sluice-wheel.png" />
 </tile>
 <tile id="131" type="smith">
  <image width="124" height="143" source="pictures/smith.png" />
 </tile>
 <tile id="132" type="snow-troll">
  <image width="158" height="176" source="pictures/snow-troll.png" />
 </tile>
 <tile id="133" type="spent-founder">
  <image width="228" height="245" source="pictures/founder.png" />
 </tile>
 <tile id="134" type="spider">
  <image width="104" height="91" source="pictures/brood-mother.png" />
 </tile>
 <tile id="135" type="spike-trap">
  <image width="124" height="63" source="pictures/spike-trap.png" />
 </tile>
 <tile id="136" type="spirit-wolf">
  <image width="62" height="95" source="pictures/spirit-wolf.png" />
 </tile>
 <tile id="137" type="stash">
  <image width="152" height="104" source="pictures/stash.png" />
 </tile>
 <tile id="138" type="stilled">
  <image width="110" height="155" source="pictures/stilled.png" />
 </tile>
 <tile id="139" type="stilled-rival">
  <image width="110" height="155" source="pictures/stilled-rival.png" />
 </tile>
 <tile id="140" type="thrall">
  <image width="90" height="130" source="pictures/mine-thrall.png" />
 </tile>
 <tile id="141" type="tib-afoot">
  <image width="116" height="162" source="pictures/ashmere-pedlar.png" />
 </tile>
 <tile id="142" type="tib-ashore">
  <image width="116" height="162" source="pictures/ashmere-pedlar.png" />
 </tile>
 <tile id="143" type="tinker">
  <image width="116" height="149" source="pictures/tinker.png" />
 </tile>
 <tile id="144" type="tomb-knight">
  <image width="130" height="136" source="pictures/tomb-knight.png" />
 </tile>
 <tile id="145" type="torch-x">
  <image width="72" height="189" source="pictures/loose-sconce.png" />
 </tile>
 <tile id="146" type="torch-y">
  <image width="72" height="189" source="pictures/torch-y.png" />
 </tile>
 <tile id="147" type="undertoll-gate">
  <image width="158" height="206" source="pictures/undertoll-gate.png" />
 </tile>
 <tile id="148" type="unique-pickup">
  <image width="42" height="40" source="pictures/pickup.png" />
 </tile>
 <tile id="149" type="unrung-bell">
  <image width="216" height="265" source="pictures/handbell-on-grave.png" />
 </tile>
 <tile id="150" type="urn">
  <image width="104" height="91" source="pictures/urn.png" />
 </tile>
 <tile id="151" type="verger">
  <image width="130" height="136" source="pictures/tomb-knight.png" />
 </tile>
 <tile id="152" type="wanderer">
  <image width="106" height="138" source="pictures/adventurer.png" />
 </tile>
 <tile id="153" type="waypoint">
  <image width="190" height="80" source="pictures/waypoint.png" />
 </tile>
 <tile id="154" type="wayside-beacon">
  <image width="108" height="204" source="pictures/beacon.png" />
 </tile>
 <tile id="155" type="weapon-rack">
  <image width="180" height="167" source="pictures/weapon-rack.png" />
 </tile>
 <tile id="156" type="whirl">
  <image width="236" height="149" source="pictures/whirl.png" />
 </tile>
 <tile id="157" type="white-hart">
  <image width="236" height="218" source="pictures/white-hart.png" />
 </tile>
 <tile id="158" type="wraith">
  <image width="134" height="146" source="pictures/precentor.png" />
 </tile>
 <tile id="159" type="wreck-captain">
  <image width="168" height="216" source="pictures/wreck-captain.png" />
 </tile>
 <tile id="160" type="wrecker">
  <image width="114" height="137" source="pictures/deckhand.png" />
 </tile>
 <tile id="161" type="wreckers-hoard">
  <image width="128" height="89" source="pictures/baited-chest.png" />
 </tile>
 <tile id="162" type="yielded-hart">
  <image width="206" height="124" source="pictures/yielded-hart.png" />
 </tile>
 <tile id="163" type="zombie">
  <image width="96" height="128" source="pictures/horde-zombie.png" />
 </tile>
</tileset>
