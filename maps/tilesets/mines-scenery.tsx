<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mines-scenery" tilewidth="240" tileheight="190" tilecount="103" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../sprites/tiles/mines/giant_crystal.png" width="136" height="144" />
 </tile>
 <tile id="1">
  <image source="../../sprites/tiles/mines/giant_crystal_violet.png" width="96" height="104" />
 </tile>
 <tile id="2">
  <image source="../../sprites/tiles/mines/crystals.png" width="34" height="32" />
 </tile>
 <tile id="3">
  <image source="../../sprites/tiles/mines/crystals_violet.png" width="30" height="26" />
 </tile>
 <tile id="4">
  <image source="../../sprites/tiles/mines/skeleton.png" width="240" height="110" />
 </tile>
 <tile id="5">
  <image source="../../sprites/tiles/mines/bones.png" width="34" height="16" />
 </tile>
 <tile id="6">
  <image source="../../sprites/tiles/mines/great_nest.png" width="104" height="56" />
 </tile>
 <tile id="7">
  <image source="../../sprites/tiles/mines/nest.png" width="48" height="26" />
 </tile>
 <tile id="8">
  <image source="../../sprites/tiles/mines/giant_fungi.png" width="112" height="108" />
 </tile>
 <tile id="9">
  <image source="../../sprites/tiles/mines/giant_fungi_violet.png" width="80" height="72" />
 </tile>
 <tile id="10">
  <image source="../../sprites/tiles/mines/fungi_tall.png" width="40" height="40" />
 </tile>
 <tile id="11">
  <image source="../../sprites/tiles/mines/fungi.png" width="28" height="20" />
 </tile>
 <tile id="12">
  <image source="../../sprites/tiles/mines/rock_pillar.png" width="64" height="144" />
 </tile>
 <tile id="13">
  <image source="../../sprites/tiles/mines/stalagmites_great.png" width="80" height="96" />
 </tile>
 <tile id="14">
  <image source="../../sprites/tiles/mines/stalagmites.png" width="44" height="46" />
 </tile>
 <tile id="15">
  <image source="../../sprites/tiles/mines/stalagmites_small.png" width="30" height="26" />
 </tile>
 <tile id="16">
  <image source="../../sprites/tiles/mines/boulder.png" width="42" height="24" />
 </tile>
 <tile id="17">
  <image source="../../sprites/tiles/mines/waterfall.png" width="32" height="32" />
  <animation>
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
   <frame tileid="22" duration="110" />
   <frame tileid="23" duration="110" />
   <frame tileid="24" duration="110" />
  </animation>
 </tile>
 <tile id="18">
  <image source="../../sprites/tiles/mines/waterfall-1.png" width="32" height="32" />
 </tile>
 <tile id="19">
  <image source="../../sprites/tiles/mines/waterfall-2.png" width="32" height="32" />
 </tile>
 <tile id="20">
  <image source="../../sprites/tiles/mines/waterfall-3.png" width="32" height="32" />
 </tile>
 <tile id="21">
  <image source="../../sprites/tiles/mines/waterfall-4.png" width="32" height="32" />
 </tile>
 <tile id="22">
  <image source="../../sprites/tiles/mines/waterfall-5.png" width="32" height="32" />
 </tile>
 <tile id="23">
  <image source="../../sprites/tiles/mines/waterfall-6.png" width="32" height="32" />
 </tile>
 <tile id="24">
  <image source="../../sprites/tiles/mines/waterfall-7.png" width="32" height="32" />
 </tile>
 <tile id="25">
  <image source="../../sprites/tiles/mines/waterfall_foot.png" width="56" height="22" />
  <animation>
   <frame tileid="25" duration="110" />
   <frame tileid="26" duration="110" />
   <frame tileid="27" duration="110" />
   <frame tileid="28" duration="110" />
   <frame tileid="29" duration="110" />
   <frame tileid="30" duration="110" />
   <frame tileid="31" duration="110" />
   <frame tileid="32" duration="110" />
  </animation>
 </tile>
 <tile id="26">
  <image source="../../sprites/tiles/mines/waterfall_foot-1.png" width="56" height="22" />
 </tile>
 <tile id="27">
  <image source="../../sprites/tiles/mines/waterfall_foot-2.png" width="56" height="22" />
 </tile>
 <tile id="28">
  <image source="../../sprites/tiles/mines/waterfall_foot-3.png" width="56" height="22" />
 </tile>
 <tile id="29">
  <image source="../../sprites/tiles/mines/waterfall_foot-4.png" width="56" height="22" />
 </tile>
 <tile id="30">
  <image source="../../sprites/tiles/mines/waterfall_foot-5.png" width="56" height="22" />
 </tile>
 <tile id="31">
  <image source="../../sprites/tiles/mines/waterfall_foot-6.png" width="56" height="22" />
 </tile>
 <tile id="32">
  <image source="../../sprites/tiles/mines/waterfall_foot-7.png" width="56" height="22" />
 </tile>
 <tile id="33">
  <image source="../../sprites/tiles/mines/hanging_stalactites_great.png" width="80" height="88" />
 </tile>
 <tile id="34">
  <image source="../../sprites/tiles/mines/hanging_stalactites.png" width="46" height="46" />
 </tile>
 <tile id="35">
  <image source="../../sprites/tiles/mines/hanging_stalactites_small.png" width="30" height="28" />
 </tile>
 <tile id="36">
  <image source="../../sprites/tiles/mines/hanging_crystals.png" width="36" height="34" />
 </tile>
 <tile id="37">
  <image source="../../sprites/tiles/mines/hanging_web.png" width="64" height="56" />
 </tile>
 <tile id="38">
  <image source="../../sprites/tiles/mines/hanging_glow_worms.png" width="42" height="44" />
  <animation>
   <frame tileid="38" duration="110" />
   <frame tileid="39" duration="110" />
   <frame tileid="40" duration="110" />
   <frame tileid="41" duration="110" />
   <frame tileid="42" duration="110" />
   <frame tileid="43" duration="110" />
   <frame tileid="44" duration="110" />
   <frame tileid="45" duration="110" />
  </animation>
 </tile>
 <tile id="39">
  <image source="../../sprites/tiles/mines/hanging_glow_worms-1.png" width="42" height="44" />
 </tile>
 <tile id="40">
  <image source="../../sprites/tiles/mines/hanging_glow_worms-2.png" width="42" height="44" />
 </tile>
 <tile id="41">
  <image source="../../sprites/tiles/mines/hanging_glow_worms-3.png" width="42" height="44" />
 </tile>
 <tile id="42">
  <image source="../../sprites/tiles/mines/hanging_glow_worms-4.png" width="42" height="44" />
 </tile>
 <tile id="43">
  <image source="../../sprites/tiles/mines/hanging_glow_worms-5.png" width="42" height="44" />
 </tile>
 <tile id="44">
  <image source="../../sprites/tiles/mines/hanging_glow_worms-6.png" width="42" height="44" />
 </tile>
 <tile id="45">
  <image source="../../sprites/tiles/mines/hanging_glow_worms-7.png" width="42" height="44" />
 </tile>
 <tile id="46">
  <image source="../../sprites/tiles/mines/wall_crystals.png" width="36" height="30" />
 </tile>
 <tile id="47">
  <image source="../../sprites/tiles/mines/wall_tunnel.png" width="52" height="52" />
 </tile>
 <tile id="48">
  <image source="../../sprites/tiles/mines/buried_geode.png" width="38" height="30" />
 </tile>
 <tile id="49">
  <image source="../../sprites/tiles/mines/buried_fossil.png" width="38" height="34" />
 </tile>
 <tile id="50">
  <image source="../../sprites/tiles/mines/buried_ore.png" width="66" height="30" />
 </tile>
 <tile id="51">
  <image source="../../sprites/tiles/mines/buried_rock.png" width="52" height="34" />
 </tile>
 <tile id="52">
  <image source="../../sprites/tiles/mines/buried_bones.png" width="52" height="20" />
 </tile>
 <tile id="53">
  <image source="../../sprites/tiles/mines/front_stalagmites.png" width="72" height="44" />
 </tile>
 <tile id="54">
  <image source="../../sprites/tiles/mines/front_crystals.png" width="56" height="40" />
 </tile>
 <tile id="55">
  <image source="../../sprites/tiles/mines/front_hanging_stalactites.png" width="110" height="64" />
 </tile>
 <tile id="56">
  <image source="../../sprites/tiles/mines/headframe.png" width="140" height="190" />
  <animation>
   <frame tileid="56" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
  </animation>
 </tile>
 <tile id="57">
  <image source="../../sprites/tiles/mines/headframe-1.png" width="140" height="190" />
 </tile>
 <tile id="58">
  <image source="../../sprites/tiles/mines/headframe-2.png" width="140" height="190" />
 </tile>
 <tile id="59">
  <image source="../../sprites/tiles/mines/headframe-3.png" width="140" height="190" />
 </tile>
 <tile id="60">
  <image source="../../sprites/tiles/mines/headframe-4.png" width="140" height="190" />
 </tile>
 <tile id="61">
  <image source="../../sprites/tiles/mines/headframe-5.png" width="140" height="190" />
 </tile>
 <tile id="62">
  <image source="../../sprites/tiles/mines/waterwheel.png" width="96" height="104" />
  <animation>
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="69" duration="110" />
  </animation>
 </tile>
 <tile id="63">
  <image source="../../sprites/tiles/mines/waterwheel-1.png" width="96" height="104" />
 </tile>
 <tile id="64">
  <image source="../../sprites/tiles/mines/waterwheel-2.png" width="96" height="104" />
 </tile>
 <tile id="65">
  <image source="../../sprites/tiles/mines/waterwheel-3.png" width="96" height="104" />
 </tile>
 <tile id="66">
  <image source="../../sprites/tiles/mines/waterwheel-4.png" width="96" height="104" />
 </tile>
 <tile id="67">
  <image source="../../sprites/tiles/mines/waterwheel-5.png" width="96" height="104" />
 </tile>
 <tile id="68">
  <image source="../../sprites/tiles/mines/waterwheel-6.png" width="96" height="104" />
 </tile>
 <tile id="69">
  <image source="../../sprites/tiles/mines/waterwheel-7.png" width="96" height="104" />
 </tile>
 <tile id="70">
  <image source="../../sprites/tiles/mines/forge.png" width="80" height="112" />
  <animation>
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="110" />
   <frame tileid="72" duration="110" />
   <frame tileid="73" duration="110" />
  </animation>
 </tile>
 <tile id="71">
  <image source="../../sprites/tiles/mines/forge-1.png" width="80" height="112" />
 </tile>
 <tile id="72">
  <image source="../../sprites/tiles/mines/forge-2.png" width="80" height="112" />
 </tile>
 <tile id="73">
  <image source="../../sprites/tiles/mines/forge-3.png" width="80" height="112" />
 </tile>
 <tile id="74">
  <image source="../../sprites/tiles/mines/crane.png" width="96" height="104" />
 </tile>
 <tile id="75">
  <image source="../../sprites/tiles/mines/scaffold.png" width="64" height="104" />
 </tile>
 <tile id="76">
  <image source="../../sprites/tiles/mines/timber_frame.png" width="64" height="66" />
  <animation>
   <frame tileid="76" duration="110" />
   <frame tileid="77" duration="110" />
   <frame tileid="78" duration="110" />
   <frame tileid="79" duration="110" />
  </animation>
 </tile>
 <tile id="77">
  <image source="../../sprites/tiles/mines/timber_frame-1.png" width="64" height="66" />
 </tile>
 <tile id="78">
  <image source="../../sprites/tiles/mines/timber_frame-2.png" width="64" height="66" />
 </tile>
 <tile id="79">
  <image source="../../sprites/tiles/mines/timber_frame-3.png" width="64" height="66" />
 </tile>
 <tile id="80">
  <image source="../../sprites/tiles/mines/timber_frame_tall.png" width="96" height="98" />
  <animation>
   <frame tileid="80" duration="110" />
   <frame tileid="81" duration="110" />
   <frame tileid="82" duration="110" />
   <frame tileid="83" duration="110" />
  </animation>
 </tile>
 <tile id="81">
  <image source="../../sprites/tiles/mines/timber_frame_tall-1.png" width="96" height="98" />
 </tile>
 <tile id="82">
  <image source="../../sprites/tiles/mines/timber_frame_tall-2.png" width="96" height="98" />
 </tile>
 <tile id="83">
  <image source="../../sprites/tiles/mines/timber_frame_tall-3.png" width="96" height="98" />
 </tile>
 <tile id="84">
  <image source="../../sprites/tiles/mines/cart.png" width="48" height="37" />
 </tile>
 <tile id="85">
  <image source="../../sprites/tiles/mines/rails.png" width="48" height="5" />
 </tile>
 <tile id="86">
  <image source="../../sprites/tiles/mines/ore_heap.png" width="38" height="18" />
 </tile>
 <tile id="87">
  <image source="../../sprites/tiles/mines/tools.png" width="26" height="24" />
 </tile>
 <tile id="88">
  <image source="../../sprites/tiles/mines/hanging_lantern.png" width="9" height="32" />
  <animation>
   <frame tileid="88" duration="110" />
   <frame tileid="89" duration="110" />
   <frame tileid="90" duration="110" />
   <frame tileid="91" duration="110" />
  </animation>
 </tile>
 <tile id="89">
  <image source="../../sprites/tiles/mines/hanging_lantern-1.png" width="9" height="32" />
 </tile>
 <tile id="90">
  <image source="../../sprites/tiles/mines/hanging_lantern-2.png" width="9" height="32" />
 </tile>
 <tile id="91">
  <image source="../../sprites/tiles/mines/hanging_lantern-3.png" width="9" height="32" />
 </tile>
 <tile id="92">
  <image source="../../sprites/tiles/mines/hanging_chains.png" width="24" height="56" />
 </tile>
 <tile id="93">
  <image source="../../sprites/tiles/mines/wall_shoring.png" width="46" height="36" />
 </tile>
 <tile id="94">
  <image source="../../sprites/tiles/mines/barrels.png" width="37" height="36" />
 </tile>
 <tile id="95">
  <image source="../../sprites/tiles/mines/tent.png" width="72" height="56" />
 </tile>
 <tile id="96">
  <image source="../../sprites/tiles/mines/totem.png" width="48" height="96" />
 </tile>
 <tile id="97">
  <image source="../../sprites/tiles/mines/skull_pole.png" width="13" height="30" />
 </tile>
 <tile id="98">
  <image source="../../sprites/tiles/mines/banner.png" width="25" height="60" />
 </tile>
 <tile id="99">
  <image source="../../sprites/tiles/mines/cauldron.png" width="44" height="44" />
  <animation>
   <frame tileid="99" duration="110" />
   <frame tileid="100" duration="110" />
   <frame tileid="101" duration="110" />
   <frame tileid="102" duration="110" />
  </animation>
 </tile>
 <tile id="100">
  <image source="../../sprites/tiles/mines/cauldron-1.png" width="44" height="44" />
 </tile>
 <tile id="101">
  <image source="../../sprites/tiles/mines/cauldron-2.png" width="44" height="44" />
 </tile>
 <tile id="102">
  <image source="../../sprites/tiles/mines/cauldron-3.png" width="44" height="44" />
 </tile>
</tileset>
