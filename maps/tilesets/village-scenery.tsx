<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village-scenery" tilewidth="160" tileheight="224" tilecount="131" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../sprites/tiles/village/cottage_ruined.png" width="112" height="120" />
 </tile>
 <tile id="1">
  <image source="../../sprites/tiles/village/cottage_mended.png" width="112" height="120" />
  <animation>
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
   <frame tileid="6" duration="110" />
  </animation>
 </tile>
 <tile id="2">
  <image source="../../sprites/tiles/village/cottage_mended-1.png" width="112" height="120" />
 </tile>
 <tile id="3">
  <image source="../../sprites/tiles/village/cottage_mended-2.png" width="112" height="120" />
 </tile>
 <tile id="4">
  <image source="../../sprites/tiles/village/cottage_mended-3.png" width="112" height="120" />
 </tile>
 <tile id="5">
  <image source="../../sprites/tiles/village/cottage_mended-4.png" width="112" height="120" />
 </tile>
 <tile id="6">
  <image source="../../sprites/tiles/village/cottage_mended-5.png" width="112" height="120" />
 </tile>
 <tile id="7">
  <image source="../../sprites/tiles/village/tall_cottage_ruined.png" width="96" height="160" />
 </tile>
 <tile id="8">
  <image source="../../sprites/tiles/village/tall_cottage_mended.png" width="96" height="160" />
  <animation>
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
   <frame tileid="12" duration="110" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="9">
  <image source="../../sprites/tiles/village/tall_cottage_mended-1.png" width="96" height="160" />
 </tile>
 <tile id="10">
  <image source="../../sprites/tiles/village/tall_cottage_mended-2.png" width="96" height="160" />
 </tile>
 <tile id="11">
  <image source="../../sprites/tiles/village/tall_cottage_mended-3.png" width="96" height="160" />
 </tile>
 <tile id="12">
  <image source="../../sprites/tiles/village/tall_cottage_mended-4.png" width="96" height="160" />
 </tile>
 <tile id="13">
  <image source="../../sprites/tiles/village/tall_cottage_mended-5.png" width="96" height="160" />
 </tile>
 <tile id="14">
  <image source="../../sprites/tiles/village/long_cottage_ruined.png" width="144" height="116" />
 </tile>
 <tile id="15">
  <image source="../../sprites/tiles/village/long_cottage_mended.png" width="144" height="116" />
  <animation>
   <frame tileid="15" duration="110" />
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
  </animation>
 </tile>
 <tile id="16">
  <image source="../../sprites/tiles/village/long_cottage_mended-1.png" width="144" height="116" />
 </tile>
 <tile id="17">
  <image source="../../sprites/tiles/village/long_cottage_mended-2.png" width="144" height="116" />
 </tile>
 <tile id="18">
  <image source="../../sprites/tiles/village/long_cottage_mended-3.png" width="144" height="116" />
 </tile>
 <tile id="19">
  <image source="../../sprites/tiles/village/long_cottage_mended-4.png" width="144" height="116" />
 </tile>
 <tile id="20">
  <image source="../../sprites/tiles/village/long_cottage_mended-5.png" width="144" height="116" />
 </tile>
 <tile id="21">
  <image source="../../sprites/tiles/village/smithy_ruined.png" width="154" height="132" />
 </tile>
 <tile id="22">
  <image source="../../sprites/tiles/village/smithy_mended.png" width="154" height="132" />
  <animation>
   <frame tileid="22" duration="110" />
   <frame tileid="23" duration="110" />
   <frame tileid="24" duration="110" />
   <frame tileid="25" duration="110" />
   <frame tileid="26" duration="110" />
   <frame tileid="27" duration="110" />
  </animation>
 </tile>
 <tile id="23">
  <image source="../../sprites/tiles/village/smithy_mended-1.png" width="154" height="132" />
 </tile>
 <tile id="24">
  <image source="../../sprites/tiles/village/smithy_mended-2.png" width="154" height="132" />
 </tile>
 <tile id="25">
  <image source="../../sprites/tiles/village/smithy_mended-3.png" width="154" height="132" />
 </tile>
 <tile id="26">
  <image source="../../sprites/tiles/village/smithy_mended-4.png" width="154" height="132" />
 </tile>
 <tile id="27">
  <image source="../../sprites/tiles/village/smithy_mended-5.png" width="154" height="132" />
 </tile>
 <tile id="28">
  <image source="../../sprites/tiles/village/bakery_ruined.png" width="148" height="138" />
 </tile>
 <tile id="29">
  <image source="../../sprites/tiles/village/bakery_mended.png" width="148" height="138" />
  <animation>
   <frame tileid="29" duration="110" />
   <frame tileid="30" duration="110" />
   <frame tileid="31" duration="110" />
   <frame tileid="32" duration="110" />
   <frame tileid="33" duration="110" />
   <frame tileid="34" duration="110" />
  </animation>
 </tile>
 <tile id="30">
  <image source="../../sprites/tiles/village/bakery_mended-1.png" width="148" height="138" />
 </tile>
 <tile id="31">
  <image source="../../sprites/tiles/village/bakery_mended-2.png" width="148" height="138" />
 </tile>
 <tile id="32">
  <image source="../../sprites/tiles/village/bakery_mended-3.png" width="148" height="138" />
 </tile>
 <tile id="33">
  <image source="../../sprites/tiles/village/bakery_mended-4.png" width="148" height="138" />
 </tile>
 <tile id="34">
  <image source="../../sprites/tiles/village/bakery_mended-5.png" width="148" height="138" />
 </tile>
 <tile id="35">
  <image source="../../sprites/tiles/village/stall_ruined.png" width="80" height="64" />
 </tile>
 <tile id="36">
  <image source="../../sprites/tiles/village/stall_mended.png" width="80" height="64" />
 </tile>
 <tile id="37">
  <image source="../../sprites/tiles/village/mill_ruined.png" width="160" height="192" />
 </tile>
 <tile id="38">
  <image source="../../sprites/tiles/village/mill_mended.png" width="160" height="192" />
  <animation>
   <frame tileid="38" duration="110" />
   <frame tileid="39" duration="110" />
   <frame tileid="40" duration="110" />
   <frame tileid="41" duration="110" />
   <frame tileid="42" duration="110" />
   <frame tileid="43" duration="110" />
   <frame tileid="44" duration="110" />
   <frame tileid="45" duration="110" />
   <frame tileid="46" duration="110" />
   <frame tileid="47" duration="110" />
   <frame tileid="48" duration="110" />
   <frame tileid="49" duration="110" />
   <frame tileid="50" duration="110" />
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
  </animation>
 </tile>
 <tile id="39">
  <image source="../../sprites/tiles/village/mill_mended-1.png" width="160" height="192" />
 </tile>
 <tile id="40">
  <image source="../../sprites/tiles/village/mill_mended-2.png" width="160" height="192" />
 </tile>
 <tile id="41">
  <image source="../../sprites/tiles/village/mill_mended-3.png" width="160" height="192" />
 </tile>
 <tile id="42">
  <image source="../../sprites/tiles/village/mill_mended-4.png" width="160" height="192" />
 </tile>
 <tile id="43">
  <image source="../../sprites/tiles/village/mill_mended-5.png" width="160" height="192" />
 </tile>
 <tile id="44">
  <image source="../../sprites/tiles/village/mill_mended-6.png" width="160" height="192" />
 </tile>
 <tile id="45">
  <image source="../../sprites/tiles/village/mill_mended-7.png" width="160" height="192" />
 </tile>
 <tile id="46">
  <image source="../../sprites/tiles/village/mill_mended-8.png" width="160" height="192" />
 </tile>
 <tile id="47">
  <image source="../../sprites/tiles/village/mill_mended-9.png" width="160" height="192" />
 </tile>
 <tile id="48">
  <image source="../../sprites/tiles/village/mill_mended-10.png" width="160" height="192" />
 </tile>
 <tile id="49">
  <image source="../../sprites/tiles/village/mill_mended-11.png" width="160" height="192" />
 </tile>
 <tile id="50">
  <image source="../../sprites/tiles/village/mill_mended-12.png" width="160" height="192" />
 </tile>
 <tile id="51">
  <image source="../../sprites/tiles/village/mill_mended-13.png" width="160" height="192" />
 </tile>
 <tile id="52">
  <image source="../../sprites/tiles/village/mill_mended-14.png" width="160" height="192" />
 </tile>
 <tile id="53">
  <image source="../../sprites/tiles/village/mill_mended-15.png" width="160" height="192" />
 </tile>
 <tile id="54">
  <image source="../../sprites/tiles/village/well_ruined.png" width="48" height="56" />
 </tile>
 <tile id="55">
  <image source="../../sprites/tiles/village/well_mended.png" width="48" height="56" />
 </tile>
 <tile id="56">
  <image source="../../sprites/tiles/village/gate_ruined.png" width="96" height="96" />
 </tile>
 <tile id="57">
  <image source="../../sprites/tiles/village/gate_mended.png" width="96" height="96" />
 </tile>
 <tile id="58">
  <image source="../../sprites/tiles/village/bell_tower_empty.png" width="96" height="224" />
 </tile>
 <tile id="59">
  <image source="../../sprites/tiles/village/bell_tower.png" width="96" height="224" />
 </tile>
 <tile id="60">
  <image source="../../sprites/tiles/village/bell_tower_ringing.png" width="96" height="224" />
  <animation>
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="69" duration="110" />
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="110" />
  </animation>
 </tile>
 <tile id="61">
  <image source="../../sprites/tiles/village/bell_tower_ringing-1.png" width="96" height="224" />
 </tile>
 <tile id="62">
  <image source="../../sprites/tiles/village/bell_tower_ringing-2.png" width="96" height="224" />
 </tile>
 <tile id="63">
  <image source="../../sprites/tiles/village/bell_tower_ringing-3.png" width="96" height="224" />
 </tile>
 <tile id="64">
  <image source="../../sprites/tiles/village/bell_tower_ringing-4.png" width="96" height="224" />
 </tile>
 <tile id="65">
  <image source="../../sprites/tiles/village/bell_tower_ringing-5.png" width="96" height="224" />
 </tile>
 <tile id="66">
  <image source="../../sprites/tiles/village/bell_tower_ringing-6.png" width="96" height="224" />
 </tile>
 <tile id="67">
  <image source="../../sprites/tiles/village/bell_tower_ringing-7.png" width="96" height="224" />
 </tile>
 <tile id="68">
  <image source="../../sprites/tiles/village/bell_tower_ringing-8.png" width="96" height="224" />
 </tile>
 <tile id="69">
  <image source="../../sprites/tiles/village/bell_tower_ringing-9.png" width="96" height="224" />
 </tile>
 <tile id="70">
  <image source="../../sprites/tiles/village/bell_tower_ringing-10.png" width="96" height="224" />
 </tile>
 <tile id="71">
  <image source="../../sprites/tiles/village/bell_tower_ringing-11.png" width="96" height="224" />
 </tile>
 <tile id="72">
  <image source="../../sprites/tiles/village/garden_ruined.png" width="80" height="36" />
 </tile>
 <tile id="73">
  <image source="../../sprites/tiles/village/garden_mended.png" width="80" height="36" />
 </tile>
 <tile id="74">
  <image source="../../sprites/tiles/village/fence_ruined.png" width="48" height="20" />
 </tile>
 <tile id="75">
  <image source="../../sprites/tiles/village/fence_mended.png" width="48" height="20" />
 </tile>
 <tile id="76">
  <image source="../../sprites/tiles/village/lamp_post_ruined.png" width="22" height="56" />
 </tile>
 <tile id="77">
  <image source="../../sprites/tiles/village/lamp_post_mended.png" width="22" height="56" />
  <animation>
   <frame tileid="77" duration="110" />
   <frame tileid="78" duration="110" />
   <frame tileid="79" duration="110" />
   <frame tileid="80" duration="110" />
  </animation>
 </tile>
 <tile id="78">
  <image source="../../sprites/tiles/village/lamp_post_mended-1.png" width="22" height="56" />
 </tile>
 <tile id="79">
  <image source="../../sprites/tiles/village/lamp_post_mended-2.png" width="22" height="56" />
 </tile>
 <tile id="80">
  <image source="../../sprites/tiles/village/lamp_post_mended-3.png" width="22" height="56" />
 </tile>
 <tile id="81">
  <image source="../../sprites/tiles/village/cart_ruined.png" width="68" height="40" />
 </tile>
 <tile id="82">
  <image source="../../sprites/tiles/village/cart_mended.png" width="68" height="40" />
 </tile>
 <tile id="83">
  <image source="../../sprites/tiles/village/hanging_bunting.png" width="96" height="22" />
  <animation>
   <frame tileid="83" duration="110" />
   <frame tileid="84" duration="110" />
   <frame tileid="85" duration="110" />
   <frame tileid="86" duration="110" />
   <frame tileid="87" duration="110" />
   <frame tileid="88" duration="110" />
  </animation>
 </tile>
 <tile id="84">
  <image source="../../sprites/tiles/village/hanging_bunting-1.png" width="96" height="22" />
 </tile>
 <tile id="85">
  <image source="../../sprites/tiles/village/hanging_bunting-2.png" width="96" height="22" />
 </tile>
 <tile id="86">
  <image source="../../sprites/tiles/village/hanging_bunting-3.png" width="96" height="22" />
 </tile>
 <tile id="87">
  <image source="../../sprites/tiles/village/hanging_bunting-4.png" width="96" height="22" />
 </tile>
 <tile id="88">
  <image source="../../sprites/tiles/village/hanging_bunting-5.png" width="96" height="22" />
 </tile>
 <tile id="89">
  <image source="../../sprites/tiles/village/hanging_bunting_long.png" width="160" height="30" />
  <animation>
   <frame tileid="89" duration="110" />
   <frame tileid="90" duration="110" />
   <frame tileid="91" duration="110" />
   <frame tileid="92" duration="110" />
   <frame tileid="93" duration="110" />
   <frame tileid="94" duration="110" />
  </animation>
 </tile>
 <tile id="90">
  <image source="../../sprites/tiles/village/hanging_bunting_long-1.png" width="160" height="30" />
 </tile>
 <tile id="91">
  <image source="../../sprites/tiles/village/hanging_bunting_long-2.png" width="160" height="30" />
 </tile>
 <tile id="92">
  <image source="../../sprites/tiles/village/hanging_bunting_long-3.png" width="160" height="30" />
 </tile>
 <tile id="93">
  <image source="../../sprites/tiles/village/hanging_bunting_long-4.png" width="160" height="30" />
 </tile>
 <tile id="94">
  <image source="../../sprites/tiles/village/hanging_bunting_long-5.png" width="160" height="30" />
 </tile>
 <tile id="95">
  <image source="../../sprites/tiles/village/hanging_lanterns.png" width="96" height="26" />
  <animation>
   <frame tileid="95" duration="110" />
   <frame tileid="96" duration="110" />
   <frame tileid="97" duration="110" />
   <frame tileid="98" duration="110" />
  </animation>
 </tile>
 <tile id="96">
  <image source="../../sprites/tiles/village/hanging_lanterns-1.png" width="96" height="26" />
 </tile>
 <tile id="97">
  <image source="../../sprites/tiles/village/hanging_lanterns-2.png" width="96" height="26" />
 </tile>
 <tile id="98">
  <image source="../../sprites/tiles/village/hanging_lanterns-3.png" width="96" height="26" />
 </tile>
 <tile id="99">
  <image source="../../sprites/tiles/village/apple_tree.png" width="104" height="98" />
 </tile>
 <tile id="100">
  <image source="../../sprites/tiles/village/haystack.png" width="48" height="40" />
 </tile>
 <tile id="101">
  <image source="../../sprites/tiles/village/bench.png" width="36" height="16" />
 </tile>
 <tile id="102">
  <image source="../../sprites/tiles/village/washing.png" width="80" height="44" />
  <animation>
   <frame tileid="102" duration="110" />
   <frame tileid="103" duration="110" />
   <frame tileid="104" duration="110" />
   <frame tileid="105" duration="110" />
   <frame tileid="106" duration="110" />
   <frame tileid="107" duration="110" />
  </animation>
 </tile>
 <tile id="103">
  <image source="../../sprites/tiles/village/washing-1.png" width="80" height="44" />
 </tile>
 <tile id="104">
  <image source="../../sprites/tiles/village/washing-2.png" width="80" height="44" />
 </tile>
 <tile id="105">
  <image source="../../sprites/tiles/village/washing-3.png" width="80" height="44" />
 </tile>
 <tile id="106">
  <image source="../../sprites/tiles/village/washing-4.png" width="80" height="44" />
 </tile>
 <tile id="107">
  <image source="../../sprites/tiles/village/washing-5.png" width="80" height="44" />
 </tile>
 <tile id="108">
  <image source="../../sprites/tiles/village/notice_board.png" width="40" height="44" />
 </tile>
 <tile id="109">
  <image source="../../sprites/tiles/village/ferry_ruined.png" width="98" height="68" />
 </tile>
 <tile id="110">
  <image source="../../sprites/tiles/village/ferry_mended.png" width="98" height="68" />
  <animation>
   <frame tileid="110" duration="110" />
   <frame tileid="111" duration="110" />
   <frame tileid="112" duration="110" />
   <frame tileid="113" duration="110" />
  </animation>
 </tile>
 <tile id="111">
  <image source="../../sprites/tiles/village/ferry_mended-1.png" width="98" height="68" />
 </tile>
 <tile id="112">
  <image source="../../sprites/tiles/village/ferry_mended-2.png" width="98" height="68" />
 </tile>
 <tile id="113">
  <image source="../../sprites/tiles/village/ferry_mended-3.png" width="98" height="68" />
 </tile>
 <tile id="114">
  <image source="../../sprites/tiles/village/herb_hut_ruined.png" width="96" height="100" />
 </tile>
 <tile id="115">
  <image source="../../sprites/tiles/village/herb_hut_mended.png" width="96" height="100" />
  <animation>
   <frame tileid="115" duration="110" />
   <frame tileid="116" duration="110" />
   <frame tileid="117" duration="110" />
   <frame tileid="118" duration="110" />
   <frame tileid="119" duration="110" />
   <frame tileid="120" duration="110" />
  </animation>
 </tile>
 <tile id="116">
  <image source="../../sprites/tiles/village/herb_hut_mended-1.png" width="96" height="100" />
 </tile>
 <tile id="117">
  <image source="../../sprites/tiles/village/herb_hut_mended-2.png" width="96" height="100" />
 </tile>
 <tile id="118">
  <image source="../../sprites/tiles/village/herb_hut_mended-3.png" width="96" height="100" />
 </tile>
 <tile id="119">
  <image source="../../sprites/tiles/village/herb_hut_mended-4.png" width="96" height="100" />
 </tile>
 <tile id="120">
  <image source="../../sprites/tiles/village/herb_hut_mended-5.png" width="96" height="100" />
 </tile>
 <tile id="121">
  <image source="../../sprites/tiles/village/mine_head_ruined.png" width="104" height="72" />
 </tile>
 <tile id="122">
  <image source="../../sprites/tiles/village/mine_head_mended.png" width="104" height="72" />
  <animation>
   <frame tileid="122" duration="110" />
   <frame tileid="123" duration="110" />
   <frame tileid="124" duration="110" />
   <frame tileid="125" duration="110" />
  </animation>
 </tile>
 <tile id="123">
  <image source="../../sprites/tiles/village/mine_head_mended-1.png" width="104" height="72" />
 </tile>
 <tile id="124">
  <image source="../../sprites/tiles/village/mine_head_mended-2.png" width="104" height="72" />
 </tile>
 <tile id="125">
  <image source="../../sprites/tiles/village/mine_head_mended-3.png" width="104" height="72" />
 </tile>
 <tile id="126">
  <image source="../../sprites/tiles/village/bandstand_ruined.png" width="96" height="88" />
 </tile>
 <tile id="127">
  <image source="../../sprites/tiles/village/bandstand_mended.png" width="96" height="88" />
  <animation>
   <frame tileid="127" duration="110" />
   <frame tileid="128" duration="110" />
   <frame tileid="129" duration="110" />
   <frame tileid="130" duration="110" />
  </animation>
 </tile>
 <tile id="128">
  <image source="../../sprites/tiles/village/bandstand_mended-1.png" width="96" height="88" />
 </tile>
 <tile id="129">
  <image source="../../sprites/tiles/village/bandstand_mended-2.png" width="96" height="88" />
 </tile>
 <tile id="130">
  <image source="../../sprites/tiles/village/bandstand_mended-3.png" width="96" height="88" />
 </tile>
</tileset>
