<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="96" tileheight="96" tilecount="63" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="Player">
  <image source="Player.png" width="32" height="28" />
 </tile>
 <tile id="1" type="Archer">
  <image source="Archer.png" width="32" height="31" />
 </tile>
 <tile id="2" type="Bat">
  <image source="Bat.png" width="32" height="12" />
 </tile>
 <tile id="3" type="Brute">
  <image source="Brute.png" width="64" height="33" />
 </tile>
 <tile id="4" type="Chomper">
  <image source="Chomper.png" width="48" height="28" />
 </tile>
 <tile id="5" type="Goblin">
  <image source="Goblin.png" width="32" height="22" />
 </tile>
 <tile id="6" type="Pig">
  <image source="Pig.png" width="32" height="16" />
 </tile>
 <tile id="7" type="Shaman">
  <image source="Shaman.png" width="48" height="29" />
 </tile>
 <tile id="8" type="Shieldbearer">
  <image source="Shieldbearer.png" width="32" height="31" />
 </tile>
 <tile id="9" type="Bush">
  <image source="Bush.png" width="40" height="24" />
 </tile>
 <tile id="10" type="Checkpoint">
  <image source="Checkpoint.png" width="32" height="24" />
 </tile>
 <tile id="11" type="Chest">
  <image source="Chest.png" width="32" height="15" />
 </tile>
 <tile id="12" type="Coin">
  <image source="Coin.png" width="16" height="11" />
 </tile>
 <tile id="13" type="Crate">
  <image source="Crate.png" width="16" height="16" />
 </tile>
 <tile id="14" type="Crumble">
  <image source="Crumble.png" width="16" height="16" />
 </tile>
 <tile id="15" type="Door">
  <image source="Door.png" width="16" height="48" />
 </tile>
 <tile id="16" type="Exit">
  <image source="Exit.png" width="32" height="48" />
 </tile>
 <tile id="17" type="Food">
  <image source="Food.png" width="16" height="14" />
 </tile>
 <tile id="18" type="Gate">
  <image source="Gate.png" width="16" height="48" />
 </tile>
 <tile id="19" type="HeartPiece">
  <image source="HeartPiece.png" width="16" height="15" />
 </tile>
 <tile id="20" type="Key">
  <image source="Key.png" width="16" height="11" />
 </tile>
 <tile id="21" type="Lever">
  <image source="Lever.png" width="32" height="16" />
 </tile>
 <tile id="22" type="Lift">
  <image source="Lift.png" width="48" height="8" />
 </tile>
 <tile id="23" type="Sign">
  <image source="Sign.png" width="32" height="19" />
 </tile>
 <tile id="24" type="Spring">
  <image source="Spring.png" width="16" height="16" />
 </tile>
 <tile id="25" type="Torch">
  <image source="Torch.png" width="16" height="19" />
 </tile>
 <tile id="26" type="ChomperMother">
  <image source="ChomperMother.png" width="96" height="58" />
 </tile>
 <tile id="27" type="GoblinKing">
  <image source="GoblinKing.png" width="80" height="53" />
 </tile>
 <tile id="28" type="Bomber">
  <image source="Bomber.png" width="48" height="40" />
 </tile>
 <tile id="29" type="Captain">
  <image source="Captain.png" width="48" height="39" />
 </tile>
 <tile id="30" type="Sentry">
  <image source="Sentry.png" width="48" height="31" />
 </tile>
 <tile id="31" type="Spearman">
  <image source="Spearman.png" width="48" height="49" />
 </tile>
 <tile id="32" type="Wolf">
  <image source="Wolf.png" width="48" height="21" />
 </tile>
 <tile id="33" type="Alarm">
  <image source="Alarm.png" width="48" height="36" />
 </tile>
 <tile id="34" type="Barracks">
  <image source="Barracks.png" width="48" height="43" />
 </tile>
 <tile id="35" type="DroppedWeapon">
  <image source="DroppedWeapon.png" width="16" height="7" />
 </tile>
 <tile id="36" type="Gallery">
  <image source="Gallery.png" width="16" height="16" />
 </tile>
 <tile id="37" type="Stalactite">
  <image source="Stalactite.png" width="16" height="39" />
 </tile>
 <tile id="38" type="Vent">
  <image source="Vent.png" width="32" height="4" />
 </tile>
 <tile id="39" type="Npc">
  <image source="Npc.png" width="32" height="30" />
 </tile>
 <tile id="40" type="Passage">
  <image source="Passage.png" width="32" height="48" />
 </tile>
 <tile id="41" type="Captive">
  <image source="Captive.png" width="48" height="46" />
 </tile>
 <tile id="42" type="Chime">
  <image source="Chime.png" width="32" height="31" />
 </tile>
 <tile id="43" type="CrackedWall">
  <image source="CrackedWall.png" width="16" height="48" />
 </tile>
 <tile id="44" type="Ring">
  <image source="Ring.png" width="16" height="16" />
 </tile>
 <tile id="45" type="Trigger">
  <image source="Trigger.png" width="32" height="96" />
 </tile>
 <tile id="46" type="HalfSlime">
  <image source="HalfSlime.png" width="32" height="16" />
 </tile>
 <tile id="47" type="Lurker">
  <image source="Lurker.png" width="48" height="18" />
 </tile>
 <tile id="48" type="QuarterSlime">
  <image source="QuarterSlime.png" width="16" height="10" />
 </tile>
 <tile id="49" type="Slime">
  <image source="Slime.png" width="32" height="23" />
 </tile>
 <tile id="50" type="Spider">
  <image source="Spider.png" width="48" height="15" />
 </tile>
 <tile id="51" type="Web">
  <image source="Web.png" width="48" height="48" />
 </tile>
 <tile id="52" type="Lantern">
  <image source="Lantern.png" width="32" height="43" />
 </tile>
 <tile id="53" type="Tide">
  <image source="Tide.png" width="16" height="16" />
 </tile>
 <tile id="54" type="Cutscene">
  <image source="Cutscene.png" width="32" height="96" />
 </tile>
 <tile id="55" type="LastScene">
  <image source="LastScene.png" width="32" height="96" />
 </tile>
 <tile id="56" type="Huntmaster">
  <image source="Huntmaster.png" width="64" height="62" />
 </tile>
 <tile id="57" type="Snare">
  <image source="Snare.png" width="48" height="34" />
 </tile>
 <tile id="58" type="Thicket">
  <image source="Thicket.png" width="64" height="49" />
 </tile>
 <tile id="59" type="TreeHide">
  <image source="TreeHide.png" width="64" height="49" />
 </tile>
 <tile id="60" type="Shop">
  <image source="Shop.png" width="48" height="27" />
 </tile>
 <tile id="61" type="BogWitch">
  <image source="BogWitch.png" width="80" height="66" />
 </tile>
 <tile id="62" type="Double">
  <image source="Double.png" width="80" height="66" />
 </tile>
</tileset>
