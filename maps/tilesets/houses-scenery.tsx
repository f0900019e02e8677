<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="houses-scenery" tilewidth="112" tileheight="112" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../sprites/tiles/houses/wall_lit_window.png" width="36" height="24" />
 </tile>
 <tile id="1">
  <image source="../../sprites/tiles/houses/wall_pale_window.png" width="36" height="24" />
 </tile>
 <tile id="2">
  <image source="../../sprites/tiles/houses/wall_lancet.png" width="28" height="64" />
 </tile>
 <tile id="3">
  <image source="../../sprites/tiles/houses/wall_shelves.png" width="44" height="33" />
 </tile>
 <tile id="4">
  <image source="../../sprites/tiles/houses/wall_inn_sign.png" width="32" height="32" />
 </tile>
 <tile id="5">
  <image source="../../sprites/tiles/houses/door.png" width="26" height="36" />
 </tile>
 <tile id="6">
  <image source="../../sprites/tiles/houses/pew.png" width="44" height="24" />
 </tile>
 <tile id="7">
  <image source="../../sprites/tiles/houses/hanging_eels.png" width="48" height="30" />
 </tile>
 <tile id="8">
  <image source="../../sprites/tiles/houses/hanging_lamp.png" width="9" height="20" />
  <animation>
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
  </animation>
 </tile>
 <tile id="9">
  <image source="../../sprites/tiles/houses/hanging_lamp-1.png" width="9" height="20" />
 </tile>
 <tile id="10">
  <image source="../../sprites/tiles/houses/hanging_lamp-2.png" width="9" height="20" />
 </tile>
 <tile id="11">
  <image source="../../sprites/tiles/houses/hanging_lamp-3.png" width="9" height="20" />
 </tile>
 <tile id="12">
  <image source="../../sprites/tiles/houses/mill_wheel.png" width="112" height="112" />
  <animation>
   <frame tileid="12" duration="110" />
   <frame tileid="13" duration="110" />
   <frame tileid="14" duration="110" />
   <frame tileid="15" duration="110" />
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
  </animation>
 </tile>
 <tile id="13">
  <image source="../../sprites/tiles/houses/mill_wheel-1.png" width="112" height="112" />
 </tile>
 <tile id="14">
  <image source="../../sprites/tiles/houses/mill_wheel-2.png" width="112" height="112" />
 </tile>
 <tile id="15">
  <image source="../../sprites/tiles/houses/mill_wheel-3.png" width="112" height="112" />
 </tile>
 <tile id="16">
  <image source="../../sprites/tiles/houses/mill_wheel-4.png" width="112" height="112" />
 </tile>
 <tile id="17">
  <image source="../../sprites/tiles/houses/mill_wheel-5.png" width="112" height="112" />
 </tile>
 <tile id="18">
  <image source="../../sprites/tiles/houses/mill_wheel-6.png" width="112" height="112" />
 </tile>
 <tile id="19">
  <image source="../../sprites/tiles/houses/mill_wheel-7.png" width="112" height="112" />
 </tile>
 <tile id="20">
  <image source="../../sprites/tiles/houses/mill_wheel-8.png" width="112" height="112" />
 </tile>
 <tile id="21">
  <image source="../../sprites/tiles/houses/mill_wheel-9.png" width="112" height="112" />
 </tile>
</tileset>
