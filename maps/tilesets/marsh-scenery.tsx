<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh-scenery" tilewidth="224" tileheight="200" tilecount="109" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../sprites/tiles/marsh/stilt_short.png" width="16" height="16" />
 </tile>
 <tile id="1">
  <image source="../../sprites/tiles/marsh/stilt.png" width="16" height="32" />
 </tile>
 <tile id="2">
  <image source="../../sprites/tiles/marsh/stilt_tall.png" width="16" height="64" />
 </tile>
 <tile id="3">
  <image source="../../sprites/tiles/marsh/trestle.png" width="48" height="32" />
 </tile>
 <tile id="4">
  <image source="../../sprites/tiles/marsh/trestle_tall.png" width="48" height="96" />
 </tile>
 <tile id="5">
  <image source="../../sprites/tiles/marsh/stilt_house.png" width="112" height="96" />
 </tile>
 <tile id="6">
  <image source="../../sprites/tiles/marsh/tall_house.png" width="96" height="136" />
 </tile>
 <tile id="7">
  <image source="../../sprites/tiles/marsh/long_house.png" width="176" height="100" />
 </tile>
 <tile id="8">
  <image source="../../sprites/tiles/marsh/shack.png" width="80" height="120" />
 </tile>
 <tile id="9">
  <image source="../../sprites/tiles/marsh/jetty_posts.png" width="24" height="32" />
 </tile>
 <tile id="10">
  <image source="../../sprites/tiles/marsh/railing.png" width="64" height="16" />
 </tile>
 <tile id="11">
  <image source="../../sprites/tiles/marsh/drying_nets.png" width="72" height="52" />
 </tile>
 <tile id="12">
  <image source="../../sprites/tiles/marsh/hanging_net.png" width="48" height="32" />
 </tile>
 <tile id="13">
  <image source="../../sprites/tiles/marsh/eel_traps.png" width="48" height="24" />
 </tile>
 <tile id="14">
  <image source="../../sprites/tiles/marsh/punt.png" width="80" height="36" />
 </tile>
 <tile id="15">
  <image source="../../sprites/tiles/marsh/punt_wreck.png" width="80" height="32" />
 </tile>
 <tile id="16">
  <image source="../../sprites/tiles/marsh/hanging_lanterns.png" width="96" height="26" />
  <animation>
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
  </animation>
 </tile>
 <tile id="17">
  <image source="../../sprites/tiles/marsh/hanging_lanterns-1.png" width="96" height="26" />
 </tile>
 <tile id="18">
  <image source="../../sprites/tiles/marsh/hanging_lanterns-2.png" width="96" height="26" />
 </tile>
 <tile id="19">
  <image source="../../sprites/tiles/marsh/hanging_lanterns-3.png" width="96" height="26" />
 </tile>
 <tile id="20">
  <image source="../../sprites/tiles/marsh/hanging_lanterns_long.png" width="160" height="34" />
  <animation>
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
   <frame tileid="22" duration="110" />
   <frame tileid="23" duration="110" />
  </animation>
 </tile>
 <tile id="21">
  <image source="../../sprites/tiles/marsh/hanging_lanterns_long-1.png" width="160" height="34" />
 </tile>
 <tile id="22">
  <image source="../../sprites/tiles/marsh/hanging_lanterns_long-2.png" width="160" height="34" />
 </tile>
 <tile id="23">
  <image source="../../sprites/tiles/marsh/hanging_lanterns_long-3.png" width="160" height="34" />
 </tile>
 <tile id="24">
  <image source="../../sprites/tiles/marsh/signpost.png" width="28" height="40" />
 </tile>
 <tile id="25">
  <image source="../../sprites/tiles/marsh/great_willow.png" width="224" height="200" />
 </tile>
 <tile id="26">
  <image source="../../sprites/tiles/marsh/willow.png" width="126" height="130" />
 </tile>
 <tile id="27">
  <image source="../../sprites/tiles/marsh/cypress.png" width="120" height="160" />
 </tile>
 <tile id="28">
  <image source="../../sprites/tiles/marsh/snag.png" width="56" height="80" />
 </tile>
 <tile id="29">
  <image source="../../sprites/tiles/marsh/log.png" width="70" height="22" />
 </tile>
 <tile id="30">
  <image source="../../sprites/tiles/marsh/heron.png" width="20" height="36" />
 </tile>
 <tile id="31">
  <image source="../../sprites/tiles/marsh/reeds.png" width="36" height="30" />
 </tile>
 <tile id="32">
  <image source="../../sprites/tiles/marsh/bulrushes.png" width="40" height="46" />
 </tile>
 <tile id="33">
  <image source="../../sprites/tiles/marsh/reed_bed.png" width="96" height="56" />
 </tile>
 <tile id="34">
  <image source="../../sprites/tiles/marsh/lily_pads.png" width="36" height="6" />
 </tile>
 <tile id="35">
  <image source="../../sprites/tiles/marsh/lily_flower.png" width="48" height="10" />
 </tile>
 <tile id="36">
  <image source="../../sprites/tiles/marsh/glowing_fungus.png" width="26" height="18" />
 </tile>
 <tile id="37">
  <image source="../../sprites/tiles/marsh/giant_fungus.png" width="80" height="76" />
 </tile>
 <tile id="38">
  <image source="../../sprites/tiles/marsh/violet_fungus.png" width="40" height="32" />
 </tile>
 <tile id="39">
  <image source="../../sprites/tiles/marsh/wall_fungus.png" width="24" height="26" />
 </tile>
 <tile id="40">
  <image source="../../sprites/tiles/marsh/wisp.png" width="22" height="26" />
  <animation>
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
  </animation>
 </tile>
 <tile id="41">
  <image source="../../sprites/tiles/marsh/wisp-1.png" width="22" height="26" />
 </tile>
 <tile id="42">
  <image source="../../sprites/tiles/marsh/wisp-2.png" width="22" height="26" />
 </tile>
 <tile id="43">
  <image source="../../sprites/tiles/marsh/wisp-3.png" width="22" height="26" />
 </tile>
 <tile id="44">
  <image source="../../sprites/tiles/marsh/wisp-4.png" width="22" height="26" />
 </tile>
 <tile id="45">
  <image source="../../sprites/tiles/marsh/wisp-5.png" width="22" height="26" />
 </tile>
 <tile id="46">
  <image source="../../sprites/tiles/marsh/wisp-6.png" width="22" height="26" />
 </tile>
 <tile id="47">
  <image source="../../sprites/tiles/marsh/wisp-7.png" width="22" height="26" />
 </tile>
 <tile id="48">
  <image source="../../sprites/tiles/marsh/wisp-8.png" width="22" height="26" />
 </tile>
 <tile id="49">
  <image source="../../sprites/tiles/marsh/wisp-9.png" width="22" height="26" />
 </tile>
 <tile id="50">
  <image source="../../sprites/tiles/marsh/wisp-10.png" width="22" height="26" />
 </tile>
 <tile id="51">
  <image source="../../sprites/tiles/marsh/wisp-11.png" width="22" height="26" />
 </tile>
 <tile id="52">
  <image source="../../sprites/tiles/marsh/hanging_moss.png" width="48" height="30" />
 </tile>
 <tile id="53">
  <image source="../../sprites/tiles/marsh/hanging_moss_long.png" width="34" height="64" />
 </tile>
 <tile id="54">
  <image source="../../sprites/tiles/marsh/hanging_roots.png" width="40" height="40" />
 </tile>
 <tile id="55">
  <image source="../../sprites/tiles/marsh/buried_roots.png" width="56" height="44" />
 </tile>
 <tile id="56">
  <image source="../../sprites/tiles/marsh/buried_bones.png" width="52" height="20" />
 </tile>
 <tile id="57">
  <image source="../../sprites/tiles/marsh/front_reeds.png" width="72" height="44" />
 </tile>
 <tile id="58">
  <image source="../../sprites/tiles/marsh/front_bulrushes.png" width="88" height="72" />
 </tile>
 <tile id="59">
  <image source="../../sprites/tiles/marsh/front_hanging_moss.png" width="96" height="56" />
 </tile>
 <tile id="60">
  <image source="../../sprites/tiles/marsh/front_hanging_willow.png" width="128" height="72" />
 </tile>
 <tile id="61">
  <image source="../../sprites/tiles/marsh/sunken_chapel.png" width="184" height="172" />
 </tile>
 <tile id="62">
  <image source="../../sprites/tiles/marsh/drowned_roof.png" width="108" height="56" />
 </tile>
 <tile id="63">
  <image source="../../sprites/tiles/marsh/drowned_gable.png" width="72" height="80" />
 </tile>
 <tile id="64">
  <image source="../../sprites/tiles/marsh/drowned_chimney.png" width="28" height="56" />
 </tile>
 <tile id="65">
  <image source="../../sprites/tiles/marsh/drowned_statue.png" width="72" height="88" />
 </tile>
 <tile id="66">
  <image source="../../sprites/tiles/marsh/gravestones.png" width="56" height="26" />
 </tile>
 <tile id="67">
  <image source="../../sprites/tiles/marsh/grave_cross.png" width="30" height="44" />
 </tile>
 <tile id="68">
  <image source="../../sprites/tiles/marsh/grave_fence.png" width="64" height="24" />
 </tile>
 <tile id="69">
  <image source="../../sprites/tiles/marsh/great_web.png" width="128" height="112" />
 </tile>
 <tile id="70">
  <image source="../../sprites/tiles/marsh/web.png" width="64" height="64" />
 </tile>
 <tile id="71">
  <image source="../../sprites/tiles/marsh/hanging_corner_web.png" width="56" height="56" />
 </tile>
 <tile id="72">
  <image source="../../sprites/tiles/marsh/hanging_web.png" width="96" height="44" />
 </tile>
 <tile id="73">
  <image source="../../sprites/tiles/marsh/hanging_cocoon.png" width="18" height="48" />
 </tile>
 <tile id="74">
  <image source="../../sprites/tiles/marsh/hanging_cocoons.png" width="44" height="56" />
 </tile>
 <tile id="75">
  <image source="../../sprites/tiles/marsh/egg_sacs.png" width="42" height="24" />
 </tile>
 <tile id="76">
  <image source="../../sprites/tiles/marsh/witch_hut.png" width="160" height="176" />
 </tile>
 <tile id="77">
  <image source="../../sprites/tiles/marsh/antler_totem.png" width="48" height="88" />
 </tile>
 <tile id="78">
  <image source="../../sprites/tiles/marsh/stick_totem.png" width="26" height="52" />
 </tile>
 <tile id="79">
  <image source="../../sprites/tiles/marsh/cauldron.png" width="64" height="60" />
  <animation>
   <frame tileid="79" duration="110" />
   <frame tileid="80" duration="110" />
   <frame tileid="81" duration="110" />
   <frame tileid="82" duration="110" />
   <frame tileid="83" duration="110" />
   <frame tileid="84" duration="110" />
   <frame tileid="85" duration="110" />
   <frame tileid="86" duration="110" />
  </animation>
 </tile>
 <tile id="80">
  <image source="../../sprites/tiles/marsh/cauldron-1.png" width="64" height="60" />
 </tile>
 <tile id="81">
  <image source="../../sprites/tiles/marsh/cauldron-2.png" width="64" height="60" />
 </tile>
 <tile id="82">
  <image source="../../sprites/tiles/marsh/cauldron-3.png" width="64" height="60" />
 </tile>
 <tile id="83">
  <image source="../../sprites/tiles/marsh/cauldron-4.png" width="64" height="60" />
 </tile>
 <tile id="84">
  <image source="../../sprites/tiles/marsh/cauldron-5.png" width="64" height="60" />
 </tile>
 <tile id="85">
  <image source="../../sprites/tiles/marsh/cauldron-6.png" width="64" height="60" />
 </tile>
 <tile id="86">
  <image source="../../sprites/tiles/marsh/cauldron-7.png" width="64" height="60" />
 </tile>
 <tile id="87">
  <image source="../../sprites/tiles/marsh/fire_bowl.png" width="21" height="40" />
  <animation>
   <frame tileid="87" duration="110" />
   <frame tileid="88" duration="110" />
   <frame tileid="89" duration="110" />
   <frame tileid="90" duration="110" />
   <frame tileid="91" duration="110" />
   <frame tileid="92" duration="110" />
   <frame tileid="93" duration="110" />
   <frame tileid="94" duration="110" />
  </animation>
 </tile>
 <tile id="88">
  <image source="../../sprites/tiles/marsh/fire_bowl-1.png" width="21" height="40" />
 </tile>
 <tile id="89">
  <image source="../../sprites/tiles/marsh/fire_bowl-2.png" width="21" height="40" />
 </tile>
 <tile id="90">
  <image source="../../sprites/tiles/marsh/fire_bowl-3.png" width="21" height="40" />
 </tile>
 <tile id="91">
  <image source="../../sprites/tiles/marsh/fire_bowl-4.png" width="21" height="40" />
 </tile>
 <tile id="92">
  <image source="../../sprites/tiles/marsh/fire_bowl-5.png" width="21" height="40" />
 </tile>
 <tile id="93">
  <image source="../../sprites/tiles/marsh/fire_bowl-6.png" width="21" height="40" />
 </tile>
 <tile id="94">
  <image source="../../sprites/tiles/marsh/fire_bowl-7.png" width="21" height="40" />
 </tile>
 <tile id="95">
  <image source="../../sprites/tiles/marsh/hanging_charms.png" width="80" height="28" />
 </tile>
 <tile id="96">
  <image source="../../sprites/tiles/marsh/rune_stone.png" width="32" height="56" />
 </tile>
 <tile id="97">
  <image source="../../sprites/tiles/marsh/green_wisp.png" width="22" height="26" />
  <animation>
   <frame tileid="97" duration="110" />
   <frame tileid="98" duration="110" />
   <frame tileid="99" duration="110" />
   <frame tileid="100" duration="110" />
   <frame tileid="101" duration="110" />
   <frame tileid="102" duration="110" />
   <frame tileid="103" duration="110" />
   <frame tileid="104" duration="110" />
   <frame tileid="105" duration="110" />
   <frame tileid="106" duration="110" />
   <frame tileid="107" duration="110" />
   <frame tileid="108" duration="110" />
  </animation>
 </tile>
 <tile id="98">
  <image source="../../sprites/tiles/marsh/green_wisp-1.png" width="22" height="26" />
 </tile>
 <tile id="99">
  <image source="../../sprites/tiles/marsh/green_wisp-2.png" width="22" height="26" />
 </tile>
 <tile id="100">
  <image source="../../sprites/tiles/marsh/green_wisp-3.png" width="22" height="26" />
 </tile>
 <tile id="101">
  <image source="../../sprites/tiles/marsh/green_wisp-4.png" width="22" height="26" />
 </tile>
 <tile id="102">
  <image source="../../sprites/tiles/marsh/green_wisp-5.png" width="22" height="26" />
 </tile>
 <tile id="103">
  <image source="../../sprites/tiles/marsh/green_wisp-6.png" width="22" height="26" />
 </tile>
 <tile id="104">
  <image source="../../sprites/tiles/marsh/green_wisp-7.png" width="22" height="26" />
 </tile>
 <tile id="105">
  <image source="../../sprites/tiles/marsh/green_wisp-8.png" width="22" height="26" />
 </tile>
 <tile id="106">
  <image source="../../sprites/tiles/marsh/green_wisp-9.png" width="22" height="26" />
 </tile>
 <tile id="107">
  <image source="../../sprites/tiles/marsh/green_wisp-10.png" width="22" height="26" />
 </tile>
 <tile id="108">
  <image source="../../sprites/tiles/marsh/green_wisp-11.png" width="22" height="26" />
 </tile>
</tileset>
