<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="depths-ground" tilewidth="128" tileheight="64" tilecount="336" columns="16" spacing="8">
 <image source="depths-ground.webp" width="2168" height="1504" />
 <tile id="0">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="surface" type="string" value="grass" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 1 1 0" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 1 1 0" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 1 0 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 1 0 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 1 0 0" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 1 0 0" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 0 1 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 0 1 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 0 1 0" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 0 0 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 0 0 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 0 0 0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="1 0 0 0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 1 1 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 1 1 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 1 1 0" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 1 1 0" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 1 0 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 1 0 0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 1 0 0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 0 1 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 0 1 1" />
   <property name="surface" type="string" value="dirt" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 0 1 0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 0 1 0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 0 0 1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="liquid" type="string" value="water" />
   <property name="liquid-corners" type="string" value="0 0 0 1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="160" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="161" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="162" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="163" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="164" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="165" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="166" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="167" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="168" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="169" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="170" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="171" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="172" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-0" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="173" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="174" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="175" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="176" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="177" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="178" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="179" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="180" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="181" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="182" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="183" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="184" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="185" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-1" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="186" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="187" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="188" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="189" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="190" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="191" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="192" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="193" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="194" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="195" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="196" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="197" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="198" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-2" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="199" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="200" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="201" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="202" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="203" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="204" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="205" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="206" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="207" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="208" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="209" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="210" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="211" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-3" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="212" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="213" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="214" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="215" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="216" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="217" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="218" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="219" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="220" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="221" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="222" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="223" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="224" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-4" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="225" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="226" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="227" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="228" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="229" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="230" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="231" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="232" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="233" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="234" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="235" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="236" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="237" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-5" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="238" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="239" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="240" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="241" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="242" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="243" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="244" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="245" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="246" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="247" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="248" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="249" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="250" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-6" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="251" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="252" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="253" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="254" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="255" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="256" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="257" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="258" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="259" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="260" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="261" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="262" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="263" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-7" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="264" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="265" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="266" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="267" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="268" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="269" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="270" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="271" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="272" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="273" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="274" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="275" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="276" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-8" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="277" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="278" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="279" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="280" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="281" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="282" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="283" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="284" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="285" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="286" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="287" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="288" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="289" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-9" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="290" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="291" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="292" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="293" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="294" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="295" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="296" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="297" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="298" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="299" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="300" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="301" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="302" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-10" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="303" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="304" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="305" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="306" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="307" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="308" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="309" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="310" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="311" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="312" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="313" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="314" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="315" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-11" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="316" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-0-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="317" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-1-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="318" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-2-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="319" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-3-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="320" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-4-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="321" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-5-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="322" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-6-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="323" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-7-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="324" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-8-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="325" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-9-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="326" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-10-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="327" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-11-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <tile id="328" type="inlay" probability="0">
  <properties>
   <property name="name" type="string" value="dial-12-12" />
   <property name="surface" type="string" value="stone" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="rock" color="#cb4d4d" tile="-1" probability="1" />
   <wangcolor name="gravel" color="#b2cb4d" tile="-1" probability="1" />
   <wangcolor name="moss" color="#4dcb80" tile="-1" probability="1" />
   <wangcolor name="water" color="#4d80cb" tile="-1" probability="1" />
   <wangcolor name="flagstones" color="#b24dcb" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="25" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="26" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="27" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="29" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="30" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="31" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="32" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="33" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="34" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="35" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="36" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="37" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="38" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="39" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="40" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="41" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="42" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="45" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="46" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="47" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="48" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="49" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="50" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="51" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="53" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="54" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="58" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="59" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="60" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="61" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="62" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="63" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="64" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="65" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="66" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="67" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="68" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="69" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="70" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="71" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="72" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="73" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="74" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="77" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="78" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="79" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="80" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="81" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="82" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="83" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="85" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="86" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="89" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="90" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="91" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="92" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="93" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="94" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="95" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="96" wangid="0,4,0,4,0,1,0,4" />
   <wangtile tileid="97" wangid="0,4,0,4,0,1,0,4" />
   <wangtile tileid="98" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="99" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="100" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="101" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="102" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="103" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="104" wangid="0,1,0,4,0,1,0,4" />
   <wangtile tileid="105" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="106" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="109" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="110" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="111" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="112" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="113" wangid="0,4,0,1,0,4,0,1" />
   <wangtile tileid="114" wangid="0,4,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,4,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="117" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="118" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="119" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="121" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="122" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="123" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="124" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="125" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="126" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="127" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="128" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="129" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="130" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="131" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="132" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="133" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="134" wangid="0,5,0,5,0,1,0,5" />
   <wangtile tileid="135" wangid="0,5,0,5,0,1,0,5" />
   <wangtile tileid="136" wangid="0,5,0,1,0,5,0,5" />
   <wangtile tileid="137" wangid="0,5,0,1,0,5,0,5" />
   <wangtile tileid="138" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="139" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="140" wangid="0,1,0,5,0,5,0,5" />
   <wangtile tileid="141" wangid="0,1,0,5,0,5,0,5" />
   <wangtile tileid="142" wangid="0,1,0,5,0,1,0,5" />
   <wangtile tileid="143" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="144" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,5" />
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,5" />
   <wangtile tileid="147" wangid="0,5,0,5,0,5,0,1" />
   <wangtile tileid="148" wangid="0,5,0,5,0,5,0,1" />
   <wangtile tileid="149" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="150" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="151" wangid="0,5,0,1,0,5,0,1" />
   <wangtile tileid="152" wangid="0,5,0,1,0,1,0,1" />
   <wangtile tileid="153" wangid="0,5,0,1,0,1,0,1" />
   <wangtile tileid="154" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="155" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="156" wangid="0,1,0,5,0,1,0,1" />
   <wangtile tileid="157" wangid="0,1,0,5,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,1,0,5,0,1" />
   <wangtile tileid="159" wangid="0,1,0,1,0,5,0,1" />
  </wangset>
 </wangsets>
</tileset>
