<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="keep-scenery" tilewidth="128" tileheight="272" tilecount="75" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../sprites/tiles/keep/wall_stained_window.png" width="64" height="128" />
 </tile>
 <tile id="1">
  <image source="../../sprites/tiles/keep/wall_rose_window.png" width="104" height="104" />
 </tile>
 <tile id="2">
  <image source="../../sprites/tiles/keep/wall_window.png" width="34" height="62" />
 </tile>
 <tile id="3">
  <image source="../../sprites/tiles/keep/wall_window_red.png" width="34" height="62" />
 </tile>
 <tile id="4">
  <image source="../../sprites/tiles/keep/wall_slit.png" width="20" height="36" />
 </tile>
 <tile id="5">
  <image source="../../sprites/tiles/keep/wall_grate.png" width="36" height="44" />
 </tile>
 <tile id="6">
  <image source="../../sprites/tiles/keep/wall_clockwork.png" width="108" height="90" />
  <animation>
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
   <frame tileid="12" duration="110" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="7">
  <image source="../../sprites/tiles/keep/wall_clockwork-1.png" width="108" height="90" />
 </tile>
 <tile id="8">
  <image source="../../sprites/tiles/keep/wall_clockwork-2.png" width="108" height="90" />
 </tile>
 <tile id="9">
  <image source="../../sprites/tiles/keep/wall_clockwork-3.png" width="108" height="90" />
 </tile>
 <tile id="10">
  <image source="../../sprites/tiles/keep/wall_clockwork-4.png" width="108" height="90" />
 </tile>
 <tile id="11">
  <image source="../../sprites/tiles/keep/wall_clockwork-5.png" width="108" height="90" />
 </tile>
 <tile id="12">
  <image source="../../sprites/tiles/keep/wall_clockwork-6.png" width="108" height="90" />
 </tile>
 <tile id="13">
  <image source="../../sprites/tiles/keep/wall_clockwork-7.png" width="108" height="90" />
 </tile>
 <tile id="14">
  <image source="../../sprites/tiles/keep/great_arch.png" width="128" height="144" />
 </tile>
 <tile id="15">
  <image source="../../sprites/tiles/keep/gateway.png" width="80" height="88" />
 </tile>
 <tile id="16">
  <image source="../../sprites/tiles/keep/pillar.png" width="30" height="130" />
 </tile>
 <tile id="17">
  <image source="../../sprites/tiles/keep/pillar_short.png" width="24" height="82" />
 </tile>
 <tile id="18">
  <image source="../../sprites/tiles/keep/turret.png" width="72" height="176" />
 </tile>
 <tile id="19">
  <image source="../../sprites/tiles/keep/battlements.png" width="62" height="24" />
 </tile>
 <tile id="20">
  <image source="../../sprites/tiles/keep/statue.png" width="72" height="112" />
 </tile>
 <tile id="21">
  <image source="../../sprites/tiles/keep/gargoyle.png" width="38" height="46" />
 </tile>
 <tile id="22">
  <image source="../../sprites/tiles/keep/winch.png" width="48" height="46" />
 </tile>
 <tile id="23">
  <image source="../../sprites/tiles/keep/rubble.png" width="34" height="16" />
 </tile>
 <tile id="24">
  <image source="../../sprites/tiles/keep/hanging_bell.png" width="96" height="108" />
 </tile>
 <tile id="25">
  <image source="../../sprites/tiles/keep/hanging_chandelier.png" width="50" height="54" />
  <animation>
   <frame tileid="25" duration="110" />
   <frame tileid="26" duration="110" />
   <frame tileid="27" duration="110" />
   <frame tileid="28" duration="110" />
  </animation>
 </tile>
 <tile id="26">
  <image source="../../sprites/tiles/keep/hanging_chandelier-1.png" width="50" height="54" />
 </tile>
 <tile id="27">
  <image source="../../sprites/tiles/keep/hanging_chandelier-2.png" width="50" height="54" />
 </tile>
 <tile id="28">
  <image source="../../sprites/tiles/keep/hanging_chandelier-3.png" width="50" height="54" />
 </tile>
 <tile id="29">
  <image source="../../sprites/tiles/keep/hanging_chandelier_great.png" width="82" height="84" />
  <animation>
   <frame tileid="29" duration="110" />
   <frame tileid="30" duration="110" />
   <frame tileid="31" duration="110" />
   <frame tileid="32" duration="110" />
  </animation>
 </tile>
 <tile id="30">
  <image source="../../sprites/tiles/keep/hanging_chandelier_great-1.png" width="82" height="84" />
 </tile>
 <tile id="31">
  <image source="../../sprites/tiles/keep/hanging_chandelier_great-2.png" width="82" height="84" />
 </tile>
 <tile id="32">
  <image source="../../sprites/tiles/keep/hanging_chandelier_great-3.png" width="82" height="84" />
 </tile>
 <tile id="33">
  <image source="../../sprites/tiles/keep/hanging_cage.png" width="27" height="62" />
 </tile>
 <tile id="34">
  <image source="../../sprites/tiles/keep/hanging_chains.png" width="24" height="56" />
 </tile>
 <tile id="35">
  <image source="../../sprites/tiles/keep/buried_bones.png" width="52" height="20" />
 </tile>
 <tile id="36">
  <image source="../../sprites/tiles/keep/buried_column.png" width="50" height="28" />
 </tile>
 <tile id="37">
  <image source="../../sprites/tiles/keep/buried_vault.png" width="36" height="32" />
 </tile>
 <tile id="38">
  <image source="../../sprites/tiles/keep/buried_tomb.png" width="28" height="30" />
 </tile>
 <tile id="39">
  <image source="../../sprites/tiles/keep/front_railing.png" width="96" height="34" />
 </tile>
 <tile id="40">
  <image source="../../sprites/tiles/keep/front_rubble.png" width="76" height="30" />
 </tile>
 <tile id="41">
  <image source="../../sprites/tiles/keep/front_pillar.png" width="40" height="272" />
 </tile>
 <tile id="42">
  <image source="../../sprites/tiles/keep/throne.png" width="128" height="132" />
 </tile>
 <tile id="43">
  <image source="../../sprites/tiles/keep/feast_table.png" width="128" height="50" />
  <animation>
   <frame tileid="43" duration="110" />
   <frame tileid="44" duration="110" />
   <frame tileid="45" duration="110" />
   <frame tileid="46" duration="110" />
  </animation>
 </tile>
 <tile id="44">
  <image source="../../sprites/tiles/keep/feast_table-1.png" width="128" height="50" />
 </tile>
 <tile id="45">
  <image source="../../sprites/tiles/keep/feast_table-2.png" width="128" height="50" />
 </tile>
 <tile id="46">
  <image source="../../sprites/tiles/keep/feast_table-3.png" width="128" height="50" />
 </tile>
 <tile id="47">
  <image source="../../sprites/tiles/keep/fireplace.png" width="88" height="88" />
  <animation>
   <frame tileid="47" duration="110" />
   <frame tileid="48" duration="110" />
   <frame tileid="49" duration="110" />
   <frame tileid="50" duration="110" />
  </animation>
 </tile>
 <tile id="48">
  <image source="../../sprites/tiles/keep/fireplace-1.png" width="88" height="88" />
 </tile>
 <tile id="49">
  <image source="../../sprites/tiles/keep/fireplace-2.png" width="88" height="88" />
 </tile>
 <tile id="50">
  <image source="../../sprites/tiles/keep/fireplace-3.png" width="88" height="88" />
 </tile>
 <tile id="51">
  <image source="../../sprites/tiles/keep/bookcase.png" width="40" height="54" />
 </tile>
 <tile id="52">
  <image source="../../sprites/tiles/keep/bookcase_tall.png" width="64" height="96" />
 </tile>
 <tile id="53">
  <image source="../../sprites/tiles/keep/hoard.png" width="88" height="34" />
 </tile>
 <tile id="54">
  <image source="../../sprites/tiles/keep/armour.png" width="27" height="44" />
 </tile>
 <tile id="55">
  <image source="../../sprites/tiles/keep/candelabra.png" width="20" height="40" />
  <animation>
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
  </animation>
 </tile>
 <tile id="56">
  <image source="../../sprites/tiles/keep/candelabra-1.png" width="20" height="40" />
 </tile>
 <tile id="57">
  <image source="../../sprites/tiles/keep/candelabra-2.png" width="20" height="40" />
 </tile>
 <tile id="58">
  <image source="../../sprites/tiles/keep/candelabra-3.png" width="20" height="40" />
 </tile>
 <tile id="59">
  <image source="../../sprites/tiles/keep/weapon_rack.png" width="36" height="36" />
 </tile>
 <tile id="60">
  <image source="../../sprites/tiles/keep/flagpole.png" width="25" height="76" />
 </tile>
 <tile id="61">
  <image source="../../sprites/tiles/keep/barrels.png" width="37" height="36" />
 </tile>
 <tile id="62">
  <image source="../../sprites/tiles/keep/cauldron.png" width="44" height="44" />
  <animation>
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
  </animation>
 </tile>
 <tile id="63">
  <image source="../../sprites/tiles/keep/cauldron-1.png" width="44" height="44" />
 </tile>
 <tile id="64">
  <image source="../../sprites/tiles/keep/cauldron-2.png" width="44" height="44" />
 </tile>
 <tile id="65">
  <image source="../../sprites/tiles/keep/cauldron-3.png" width="44" height="44" />
 </tile>
 <tile id="66">
  <image source="../../sprites/tiles/keep/urns.png" width="30" height="24" />
 </tile>
 <tile id="67">
  <image source="../../sprites/tiles/keep/hanging_banner.png" width="25" height="56" />
 </tile>
 <tile id="68">
  <image source="../../sprites/tiles/keep/hanging_banner_great.png" width="39" height="112" />
 </tile>
 <tile id="69">
  <image source="../../sprites/tiles/keep/hanging_drapes.png" width="72" height="60" />
 </tile>
 <tile id="70">
  <image source="../../sprites/tiles/keep/wall_shield.png" width="30" height="32" />
 </tile>
 <tile id="71">
  <image source="../../sprites/tiles/keep/wall_tapestry.png" width="64" height="52" />
 </tile>
 <tile id="72">
  <image source="../../sprites/tiles/keep/throne_violet.png" width="128" height="132" />
 </tile>
 <tile id="73">
  <image source="../../sprites/tiles/keep/hanging_banner_violet.png" width="25" height="56" />
 </tile>
 <tile id="74">
  <image source="../../sprites/tiles/keep/hanging_banner_great_violet.png" width="39" height="112" />
 </tile>
</tileset>
