<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="forest-scenery" tilewidth="228" tileheight="224" tilecount="70" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../sprites/tiles/forest/great_oak.png" width="228" height="224" />
 </tile>
 <tile id="1">
  <image source="../../sprites/tiles/forest/willow.png" width="152" height="160" />
 </tile>
 <tile id="2">
  <image source="../../sprites/tiles/forest/red_maple.png" width="144" height="152" />
 </tile>
 <tile id="3">
  <image source="../../sprites/tiles/forest/dead_tree.png" width="102" height="128" />
 </tile>
 <tile id="4">
  <image source="../../sprites/tiles/forest/birch.png" width="60" height="92" />
 </tile>
 <tile id="5">
  <image source="../../sprites/tiles/forest/sapling.png" width="58" height="60" />
 </tile>
 <tile id="6">
  <image source="../../sprites/tiles/forest/shrub.png" width="56" height="22" />
 </tile>
 <tile id="7">
  <image source="../../sprites/tiles/forest/shrub_low.png" width="40" height="16" />
 </tile>
 <tile id="8">
  <image source="../../sprites/tiles/forest/fern.png" width="30" height="18" />
 </tile>
 <tile id="9">
  <image source="../../sprites/tiles/forest/fern_tall.png" width="46" height="30" />
 </tile>
 <tile id="10">
  <image source="../../sprites/tiles/forest/reeds.png" width="24" height="28" />
 </tile>
 <tile id="11">
  <image source="../../sprites/tiles/forest/toadstools.png" width="26" height="18" />
 </tile>
 <tile id="12">
  <image source="../../sprites/tiles/forest/giant_toadstools.png" width="96" height="88" />
 </tile>
 <tile id="13">
  <image source="../../sprites/tiles/forest/stump.png" width="32" height="22" />
 </tile>
 <tile id="14">
  <image source="../../sprites/tiles/forest/log.png" width="62" height="22" />
 </tile>
 <tile id="15">
  <image source="../../sprites/tiles/forest/boulder.png" width="40" height="22" />
 </tile>
 <tile id="16">
  <image source="../../sprites/tiles/forest/waterfall.png" width="32" height="32" />
  <animation>
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
   <frame tileid="22" duration="110" />
   <frame tileid="23" duration="110" />
  </animation>
 </tile>
 <tile id="17">
  <image source="../../sprites/tiles/forest/waterfall-1.png" width="32" height="32" />
 </tile>
 <tile id="18">
  <image source="../../sprites/tiles/forest/waterfall-2.png" width="32" height="32" />
 </tile>
 <tile id="19">
  <image source="../../sprites/tiles/forest/waterfall-3.png" width="32" height="32" />
 </tile>
 <tile id="20">
  <image source="../../sprites/tiles/forest/waterfall-4.png" width="32" height="32" />
 </tile>
 <tile id="21">
  <image source="../../sprites/tiles/forest/waterfall-5.png" width="32" height="32" />
 </tile>
 <tile id="22">
  <image source="../../sprites/tiles/forest/waterfall-6.png" width="32" height="32" />
 </tile>
 <tile id="23">
  <image source="../../sprites/tiles/forest/waterfall-7.png" width="32" height="32" />
 </tile>
 <tile id="24">
  <image source="../../sprites/tiles/forest/waterfall_foot.png" width="56" height="22" />
  <animation>
   <frame tileid="24" duration="110" />
   <frame tileid="25" duration="110" />
   <frame tileid="26" duration="110" />
   <frame tileid="27" duration="110" />
   <frame tileid="28" duration="110" />
   <frame tileid="29" duration="110" />
   <frame tileid="30" duration="110" />
   <frame tileid="31" duration="110" />
  </animation>
 </tile>
 <tile id="25">
  <image source="../../sprites/tiles/forest/waterfall_foot-1.png" width="56" height="22" />
 </tile>
 <tile id="26">
  <image source="../../sprites/tiles/forest/waterfall_foot-2.png" width="56" height="22" />
 </tile>
 <tile id="27">
  <image source="../../sprites/tiles/forest/waterfall_foot-3.png" width="56" height="22" />
 </tile>
 <tile id="28">
  <image source="../../sprites/tiles/forest/waterfall_foot-4.png" width="56" height="22" />
 </tile>
 <tile id="29">
  <image source="../../sprites/tiles/forest/waterfall_foot-5.png" width="56" height="22" />
 </tile>
 <tile id="30">
  <image source="../../sprites/tiles/forest/waterfall_foot-6.png" width="56" height="22" />
 </tile>
 <tile id="31">
  <image source="../../sprites/tiles/forest/waterfall_foot-7.png" width="56" height="22" />
 </tile>
 <tile id="32">
  <image source="../../sprites/tiles/forest/hanging_roots.png" width="40" height="40" />
 </tile>
 <tile id="33">
  <image source="../../sprites/tiles/forest/hanging_ivy.png" width="36" height="52" />
 </tile>
 <tile id="34">
  <image source="../../sprites/tiles/forest/hanging_moss.png" width="46" height="26" />
 </tile>
 <tile id="35">
  <image source="../../sprites/tiles/forest/wall_ivy.png" width="36" height="40" />
 </tile>
 <tile id="36">
  <image source="../../sprites/tiles/forest/buried_roots.png" width="56" height="44" />
 </tile>
 <tile id="37">
  <image source="../../sprites/tiles/forest/buried_rock.png" width="44" height="28" />
 </tile>
 <tile id="38">
  <image source="../../sprites/tiles/forest/buried_bones.png" width="52" height="20" />
 </tile>
 <tile id="39">
  <image source="../../sprites/tiles/forest/front_thicket.png" width="104" height="34" />
 </tile>
 <tile id="40">
  <image source="../../sprites/tiles/forest/front_shrub.png" width="64" height="26" />
 </tile>
 <tile id="41">
  <image source="../../sprites/tiles/forest/front_fern.png" width="76" height="42" />
 </tile>
 <tile id="42">
  <image source="../../sprites/tiles/forest/front_hanging_canopy.png" width="172" height="62" />
 </tile>
 <tile id="43">
  <image source="../../sprites/tiles/forest/great_arch.png" width="128" height="128" />
 </tile>
 <tile id="44">
  <image source="../../sprites/tiles/forest/aqueduct.png" width="160" height="88" />
 </tile>
 <tile id="45">
  <image source="../../sprites/tiles/forest/tower.png" width="88" height="192" />
 </tile>
 <tile id="46">
  <image source="../../sprites/tiles/forest/stone_head.png" width="128" height="112" />
 </tile>
 <tile id="47">
  <image source="../../sprites/tiles/forest/statue.png" width="72" height="112" />
 </tile>
 <tile id="48">
  <image source="../../sprites/tiles/forest/standing_stones.png" width="112" height="72" />
 </tile>
 <tile id="49">
  <image source="../../sprites/tiles/forest/column.png" width="24" height="80" />
 </tile>
 <tile id="50">
  <image source="../../sprites/tiles/forest/column_broken.png" width="24" height="56" />
 </tile>
 <tile id="51">
  <image source="../../sprites/tiles/forest/column_stump.png" width="24" height="30" />
 </tile>
 <tile id="52">
  <image source="../../sprites/tiles/forest/gravestones.png" width="36" height="24" />
 </tile>
 <tile id="53">
  <image source="../../sprites/tiles/forest/well.png" width="48" height="56" />
 </tile>
 <tile id="54">
  <image source="../../sprites/tiles/forest/urns.png" width="30" height="24" />
 </tile>
 <tile id="55">
  <image source="../../sprites/tiles/forest/wall_niche.png" width="26" height="32" />
 </tile>
 <tile id="56">
  <image source="../../sprites/tiles/forest/wall_grate.png" width="36" height="44" />
 </tile>
 <tile id="57">
  <image source="../../sprites/tiles/forest/buried_column.png" width="50" height="28" />
 </tile>
 <tile id="58">
  <image source="../../sprites/tiles/forest/tent.png" width="72" height="56" />
 </tile>
 <tile id="59">
  <image source="../../sprites/tiles/forest/chief_tent.png" width="112" height="84" />
 </tile>
 <tile id="60">
  <image source="../../sprites/tiles/forest/totem.png" width="48" height="96" />
 </tile>
 <tile id="61">
  <image source="../../sprites/tiles/forest/skull_pole.png" width="13" height="30" />
 </tile>
 <tile id="62">
  <image source="../../sprites/tiles/forest/banner.png" width="25" height="60" />
 </tile>
 <tile id="63">
  <image source="../../sprites/tiles/forest/palisade.png" width="64" height="46" />
 </tile>
 <tile id="64">
  <image source="../../sprites/tiles/forest/watchtower.png" width="72" height="136" />
 </tile>
 <tile id="65">
  <image source="../../sprites/tiles/forest/cauldron.png" width="44" height="44" />
  <animation>
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
  </animation>
 </tile>
 <tile id="66">
  <image source="../../sprites/tiles/forest/cauldron-1.png" width="44" height="44" />
 </tile>
 <tile id="67">
  <image source="../../sprites/tiles/forest/cauldron-2.png" width="44" height="44" />
 </tile>
 <tile id="68">
  <image source="../../sprites/tiles/forest/cauldron-3.png" width="44" height="44" />
 </tile>
 <tile id="69">
  <image source="../../sprites/tiles/forest/barrels.png" width="37" height="36" />
 </tile>
</tileset>
