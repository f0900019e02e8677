<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="vaults-scenery" tilewidth="196" tileheight="128" tilecount="37" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../sprites/tiles/vaults/vault_door.png" width="112" height="112" />
 </tile>
 <tile id="1">
  <image source="../../sprites/tiles/vaults/great_hoard.png" width="176" height="80" />
  <animation>
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
   <frame tileid="8" duration="110" />
  </animation>
 </tile>
 <tile id="2">
  <image source="../../sprites/tiles/vaults/great_hoard-1.png" width="176" height="80" />
 </tile>
 <tile id="3">
  <image source="../../sprites/tiles/vaults/great_hoard-2.png" width="176" height="80" />
 </tile>
 <tile id="4">
  <image source="../../sprites/tiles/vaults/great_hoard-3.png" width="176" height="80" />
 </tile>
 <tile id="5">
  <image source="../../sprites/tiles/vaults/great_hoard-4.png" width="176" height="80" />
 </tile>
 <tile id="6">
  <image source="../../sprites/tiles/vaults/great_hoard-5.png" width="176" height="80" />
 </tile>
 <tile id="7">
  <image source="../../sprites/tiles/vaults/great_hoard-6.png" width="176" height="80" />
 </tile>
 <tile id="8">
  <image source="../../sprites/tiles/vaults/great_hoard-7.png" width="176" height="80" />
 </tile>
 <tile id="9">
  <image source="../../sprites/tiles/vaults/scales.png" width="120" height="104" />
 </tile>
 <tile id="10">
  <image source="../../sprites/tiles/vaults/sacks.png" width="44" height="28" />
 </tile>
 <tile id="11">
  <image source="../../sprites/tiles/vaults/ingots.png" width="40" height="16" />
 </tile>
 <tile id="12">
  <image source="../../sprites/tiles/vaults/coffers.png" width="64" height="59" />
 </tile>
 <tile id="13">
  <image source="../../sprites/tiles/vaults/desk.png" width="44" height="38" />
  <animation>
   <frame tileid="13" duration="110" />
   <frame tileid="14" duration="110" />
   <frame tileid="15" duration="110" />
   <frame tileid="16" duration="110" />
  </animation>
 </tile>
 <tile id="14">
  <image source="../../sprites/tiles/vaults/desk-1.png" width="44" height="38" />
 </tile>
 <tile id="15">
  <image source="../../sprites/tiles/vaults/desk-2.png" width="44" height="38" />
 </tile>
 <tile id="16">
  <image source="../../sprites/tiles/vaults/desk-3.png" width="44" height="38" />
 </tile>
 <tile id="17">
  <image source="../../sprites/tiles/vaults/coin_press.png" width="72" height="88" />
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
  <image source="../../sprites/tiles/vaults/coin_press-1.png" width="72" height="88" />
 </tile>
 <tile id="19">
  <image source="../../sprites/tiles/vaults/coin_press-2.png" width="72" height="88" />
 </tile>
 <tile id="20">
  <image source="../../sprites/tiles/vaults/coin_press-3.png" width="72" height="88" />
 </tile>
 <tile id="21">
  <image source="../../sprites/tiles/vaults/coin_press-4.png" width="72" height="88" />
 </tile>
 <tile id="22">
  <image source="../../sprites/tiles/vaults/coin_press-5.png" width="72" height="88" />
 </tile>
 <tile id="23">
  <image source="../../sprites/tiles/vaults/coin_press-6.png" width="72" height="88" />
 </tile>
 <tile id="24">
  <image source="../../sprites/tiles/vaults/coin_press-7.png" width="72" height="88" />
 </tile>
 <tile id="25">
  <image source="../../sprites/tiles/vaults/dome.png" width="196" height="124" />
 </tile>
 <tile id="26">
  <image source="../../sprites/tiles/vaults/dome_small.png" width="88" height="84" />
 </tile>
 <tile id="27">
  <image source="../../sprites/tiles/vaults/wall_frame.png" width="64" height="64" />
 </tile>
 <tile id="28">
  <image source="../../sprites/tiles/vaults/wall_frame_great.png" width="96" height="128" />
 </tile>
 <tile id="29">
  <image source="../../sprites/tiles/vaults/wall_coin.png" width="56" height="56" />
 </tile>
 <tile id="30">
  <image source="../../sprites/tiles/vaults/outfall.png" width="32" height="64" />
  <animation>
   <frame tileid="30" duration="110" />
   <frame tileid="31" duration="110" />
   <frame tileid="32" duration="110" />
   <frame tileid="33" duration="110" />
  </animation>
 </tile>
 <tile id="31">
  <image source="../../sprites/tiles/vaults/outfall-1.png" width="32" height="64" />
 </tile>
 <tile id="32">
  <image source="../../sprites/tiles/vaults/outfall-2.png" width="32" height="64" />
 </tile>
 <tile id="33">
  <image source="../../sprites/tiles/vaults/outfall-3.png" width="32" height="64" />
 </tile>
 <tile id="34">
  <image source="../../sprites/tiles/vaults/great_sword.png" width="38" height="96" />
 </tile>
 <tile id="35">
  <image source="../../sprites/tiles/vaults/hanging_crag.png" width="48" height="36" />
 </tile>
 <tile id="36">
  <image source="../../sprites/tiles/vaults/hanging_crag_great.png" width="96" height="60" />
 </tile>
</tileset>
