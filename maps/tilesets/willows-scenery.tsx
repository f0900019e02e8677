<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="willows-scenery" tilewidth="296" tileheight="384" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../sprites/tiles/willows/bough.png" width="96" height="50" />
 </tile>
 <tile id="1">
  <image source="../../sprites/tiles/willows/bough_end.png" width="48" height="48" />
 </tile>
 <tile id="2">
  <image source="../../sprites/tiles/willows/trunk.png" width="64" height="96" />
 </tile>
 <tile id="3">
  <image source="../../sprites/tiles/willows/wall_heartwood.png" width="176" height="144" />
 </tile>
 <tile id="4">
  <image source="../../sprites/tiles/willows/wall_knothole.png" width="44" height="60" />
 </tile>
 <tile id="5">
  <image source="../../sprites/tiles/willows/giant_willow.png" width="296" height="384" />
 </tile>
 <tile id="6">
  <image source="../../sprites/tiles/willows/fork.png" width="224" height="128" />
 </tile>
 <tile id="7">
  <image source="../../sprites/tiles/willows/hollow_foot.png" width="112" height="108" />
 </tile>
 <tile id="8">
  <image source="../../sprites/tiles/willows/shoot.png" width="84" height="80" />
 </tile>
 <tile id="9">
  <image source="../../sprites/tiles/willows/wall_burl.png" width="28" height="20" />
 </tile>
 <tile id="10">
  <image source="../../sprites/tiles/willows/wall_lichen.png" width="44" height="28" />
 </tile>
 <tile id="11">
  <image source="../../sprites/tiles/willows/crown.png" width="192" height="128" />
 </tile>
 <tile id="12">
  <image source="../../sprites/tiles/willows/hanging_curtain.png" width="80" height="72" />
 </tile>
 <tile id="13">
  <image source="../../sprites/tiles/willows/silk_frame.png" width="64" height="52" />
 </tile>
</tileset>
