<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="Player" color="#ffc83d">
  <property name="hp" type="float" default="50" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Archer" color="#d92d3c">
  <property name="hp" type="float" default="20" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="10" />
  <property name="view_angle" type="float" default="360" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="true" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="5" />
  <property name="reach" type="float" default="8" />
  <property name="strike" type="float" default="8.25" />
  <property name="swing" type="float" default="1.2" />
  <property name="cooldown" type="float" default="2" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Bat" color="#d92d3c">
  <property name="hp" type="float" default="8" />
  <property name="speed" type="float" default="5" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="8" />
  <property name="view_angle" type="float" default="360" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="2" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="5" />
  <property name="reach" type="float" default="4" />
  <property name="strike" type="float" default="4.25" />
  <property name="swing" type="float" default="1.1" />
  <property name="cooldown" type="float" default="2.5" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="BogWitch" color="#d92d3c">
  <property name="hp" type="float" default="880" />
  <property name="speed" type="float" default="3.8" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="10" />
  <property name="sight" type="float" default="10" />
  <property name="view_angle" type="float" default="360" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="10" />
  <property name="suspicion" type="float" default="0" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="3" />
  <property name="strike" type="float" default="3.3" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="0.6" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Bomber" color="#d92d3c">
  <property name="hp" type="float" default="20" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="10" />
  <property name="view_angle" type="float" default="160" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="true" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="10" />
  <property name="strike" type="float" default="10.25" />
  <property name="swing" type="float" default="0.9" />
  <property name="cooldown" type="float" default="1.9" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Brute" color="#d92d3c">
  <property name="hp" type="float" default="100" />
  <property name="speed" type="float" default="2" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="1" />
  <property name="leap" type="float" default="1" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="3" />
  <property name="sight" type="float" default="7" />
  <property name="view_angle" type="float" default="360" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="1.5" />
  <property name="strike" type="float" default="2" />
  <property name="swing" type="float" default="1.3" />
  <property name="cooldown" type="float" default="1.5" />
  <property name="blow_time" type="float" default="0.25" />
  <property name="hold_time" type="float" default="0.6" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="1" />
  <property name="bounces" type="float" default="2" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="true" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Captain" color="#d92d3c">
  <property name="hp" type="float" default="60" />
  <property name="speed" type="float" default="3.5" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1.5" />
  <property name="sight" type="float" default="8" />
  <property name="view_angle" type="float" default="120" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="true" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="1.9" />
  <property name="strike" type="float" default="2.15" />
  <property name="swing" type="float" default="1.1" />
  <property name="cooldown" type="float" default="1.3" />
  <property name="blow_time" type="float" default="0.2" />
  <property name="hold_time" type="float" default="0.5" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="1" />
  <property name="bounces" type="float" default="2" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Chomper" color="#d92d3c">
  <property name="hp" type="float" default="100" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="1" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="3" />
  <property name="leap" type="float" default="4" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1.5" />
  <property name="sight" type="float" default="10" />
  <property name="view_angle" type="float" default="60" />
  <property name="hearing" type="float" default="10" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="1.5" />
  <property name="strike" type="float" default="2" />
  <property name="swing" type="float" default="0.75" />
  <property name="cooldown" type="float" default="1" />
  <property name="blow_time" type="float" default="0.3" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="4" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="1" />
  <property name="bounces" type="float" default="2" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="ChomperMother" color="#d92d3c">
  <property name="hp" type="float" default="860" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="3" />
  <property name="leap" type="float" default="4" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="10" />
  <property name="sight" type="float" default="11" />
  <property name="view_angle" type="float" default="360" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="3" />
  <property name="strike" type="float" default="3.4" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="0.6" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Double" color="#d92d3c">
  <property name="hp" type="float" default="1000" />
  <property name="speed" type="float" default="0" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="100" />
  <property name="sight" type="float" default="9" />
  <property name="view_angle" type="float" default="120" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="9" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="9" />
  <property name="strike" type="float" default="9.25" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="2.4" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="1" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="true" />
  <property name="guard" type="bool" default="false" />
  <property name="spell" type="string" propertytype="Spell" default="hex" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Goblin" color="#d92d3c">
  <property name="hp" type="float" default="10" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="5" />
  <property name="view_angle" type="float" default="120" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="true" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="true" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="5" />
  <property name="reach" type="float" default="1.5" />
  <property name="strike" type="float" default="1.75" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="2" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="GoblinKing" color="#d92d3c">
  <property name="hp" type="float" default="880" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="3" />
  <property name="leap" type="float" default="4" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="10" />
  <property name="sight" type="float" default="11" />
  <property name="view_angle" type="float" default="360" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="3" />
  <property name="strike" type="float" default="3.2" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="0.55" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="HalfSlime" color="#d92d3c">
  <property name="hp" type="float" default="12" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="true" />
  <property name="weight" type="float" default="0.45" />
  <property name="sight" type="float" default="6" />
  <property name="view_angle" type="float" default="160" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="3.5" />
  <property name="strike" type="float" default="3.75" />
  <property name="swing" type="float" default="0.8" />
  <property name="cooldown" type="float" default="1.8" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Huntmaster" color="#d92d3c">
  <property name="hp" type="float" default="820" />
  <property name="speed" type="float" default="4" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="3" />
  <property name="leap" type="float" default="5" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="6" />
  <property name="sight" type="float" default="11" />
  <property name="view_angle" type="float" default="360" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="3.2" />
  <property name="strike" type="float" default="3.6" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="0.7" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Lurker" color="#d92d3c">
  <property name="hp" type="float" default="40" />
  <property name="speed" type="float" default="12" />
  <property name="stroll" type="float" default="0.2" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="100" />
  <property name="sight" type="float" default="0" />
  <property name="view_angle" type="float" default="120" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="12" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="20" />
  <property name="reach" type="float" default="3" />
  <property name="strike" type="float" default="3.25" />
  <property name="swing" type="float" default="0.9" />
  <property name="cooldown" type="float" default="1.8" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="1" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Pig" color="#d92d3c">
  <property name="hp" type="float" default="10" />
  <property name="speed" type="float" default="6" />
  <property name="stroll" type="float" default="0.25" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="0" />
  <property name="leap" type="float" default="0" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="10" />
  <property name="view_angle" type="float" default="130" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="0" />
  <property name="reach" type="float" default="1.5" />
  <property name="strike" type="float" default="1.75" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="2" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="QuarterSlime" color="#d92d3c">
  <property name="hp" type="float" default="4" />
  <property name="speed" type="float" default="5" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="true" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="6" />
  <property name="view_angle" type="float" default="160" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="5" />
  <property name="reach" type="float" default="4" />
  <property name="strike" type="float" default="4.25" />
  <property name="swing" type="float" default="0.8" />
  <property name="cooldown" type="float" default="1.4" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Sentry" color="#d92d3c">
  <property name="hp" type="float" default="10" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="3" />
  <property name="leap" type="float" default="3" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="7" />
  <property name="view_angle" type="float" default="100" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0.9" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="3.5" />
  <property name="takedown" type="bool" default="true" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="5" />
  <property name="reach" type="float" default="1.5" />
  <property name="strike" type="float" default="1.75" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="2" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="alarm" type="object" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Shaman" color="#d92d3c">
  <property name="hp" type="float" default="16" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="8" />
  <property name="view_angle" type="float" default="160" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="true" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="0" />
  <property name="reach" type="float" default="7" />
  <property name="strike" type="float" default="7.25" />
  <property name="swing" type="float" default="1.4" />
  <property name="cooldown" type="float" default="3" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="3" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Shieldbearer" color="#d92d3c">
  <property name="hp" type="float" default="30" />
  <property name="speed" type="float" default="2.5" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0.8" />
  <property name="jump" type="float" default="1" />
  <property name="leap" type="float" default="1" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="2" />
  <property name="sight" type="float" default="6" />
  <property name="view_angle" type="float" default="120" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="true" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="1.6" />
  <property name="strike" type="float" default="1.85" />
  <property name="swing" type="float" default="1.1" />
  <property name="cooldown" type="float" default="2" />
  <property name="blow_time" type="float" default="0.2" />
  <property name="hold_time" type="float" default="0.4" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="2" />
  <property name="bounces" type="float" default="2" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Slime" color="#d92d3c">
  <property name="hp" type="float" default="24" />
  <property name="speed" type="float" default="2" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="true" />
  <property name="weight" type="float" default="2" />
  <property name="sight" type="float" default="6" />
  <property name="view_angle" type="float" default="160" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="4.5" />
  <property name="strike" type="float" default="4.75" />
  <property name="swing" type="float" default="0.9" />
  <property name="cooldown" type="float" default="2" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="1.2" />
  <property name="staggers" type="float" default="0" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Spearman" color="#d92d3c">
  <property name="hp" type="float" default="40" />
  <property name="speed" type="float" default="3" />
  <property name="stroll" type="float" default="0.6" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="true" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="9" />
  <property name="view_angle" type="float" default="120" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="1.2" />
  <property name="wary_time" type="float" default="20" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="true" />
  <property name="teamwork" type="bool" default="true" />
  <property name="relights" type="bool" default="true" />
  <property name="barks" type="bool" default="true" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="3" />
  <property name="strike" type="float" default="3.3" />
  <property name="swing" type="float" default="1" />
  <property name="cooldown" type="float" default="1.4" />
  <property name="blow_time" type="float" default="0.2" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="1" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Spider" color="#d92d3c">
  <property name="hp" type="float" default="44" />
  <property name="speed" type="float" default="4" />
  <property name="stroll" type="float" default="0.5" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="2" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="0" />
  <property name="view_angle" type="float" default="120" />
  <property name="hearing" type="float" default="8" />
  <property name="keenness" type="float" default="1" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="0" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="1.5" />
  <property name="strike" type="float" default="1.75" />
  <property name="swing" type="float" default="0.9" />
  <property name="cooldown" type="float" default="1.6" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="0" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="1" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="false" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="web" type="bool" default="true" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Wolf" color="#d92d3c">
  <property name="hp" type="float" default="30" />
  <property name="speed" type="float" default="4" />
  <property name="stroll" type="float" default="0.55" />
  <property name="turn" type="float" default="0" />
  <property name="jump" type="float" default="2" />
  <property name="leap" type="float" default="5" />
  <property name="step" type="float" default="0.5" />
  <property name="climbs" type="bool" default="false" />
  <property name="drowns" type="bool" default="false" />
  <property name="weight" type="float" default="1" />
  <property name="sight" type="float" default="9" />
  <property name="view_angle" type="float" default="120" />
  <property name="hearing" type="float" default="0" />
  <property name="keenness" type="float" default="1.5" />
  <property name="dark_sight" type="float" default="2" />
  <property name="suspicion" type="float" default="0.8" />
  <property name="wary_time" type="float" default="0" />
  <property name="scent" type="float" default="3" />
  <property name="ripples" type="float" default="0" />
  <property name="lantern" type="float" default="0" />
  <property name="takedown" type="bool" default="false" />
  <property name="teamwork" type="bool" default="false" />
  <property name="relights" type="bool" default="false" />
  <property name="barks" type="bool" default="false" />
  <property name="damage" type="float" default="10" />
  <property name="reach" type="float" default="4.2" />
  <property name="strike" type="float" default="4.45" />
  <property name="swing" type="float" default="0.8" />
  <property name="cooldown" type="float" default="1.6" />
  <property name="blow_time" type="float" default="0.1" />
  <property name="hold_time" type="float" default="0" />
  <property name="pursuit" type="float" default="4.3" />
  <property name="sticky" type="float" default="0" />
  <property name="staggers" type="float" default="1" />
  <property name="bounces" type="float" default="0" />
  <property name="tracking" type="bool" default="true" />
  <property name="heavy_blow" type="bool" default="false" />
  <property name="illusion" type="bool" default="false" />
  <property name="guard" type="bool" default="false" />
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="Alarm" color="#93cc38" />
 <objecttype name="Arena" color="#93cc38" />
 <objecttype name="Barracks" color="#93cc38">
  <property name="alarm" type="object" default="0" />
  <property name="guards" type="int" default="3" />
  <property name="monsters" type="string" default="Goblin" />
 </objecttype>
 <objecttype name="Bush" color="#93cc38" />
 <objecttype name="Captive" color="#93cc38">
  <property name="text" type="string" default="Thank you! I'll see you at home." />
  <property name="plea" type="string" default="Cut me out of here!" />
  <property name="sprite" type="string" default="" />
  <property name="voice" type="string" propertytype="Voice" default="middle" />
 </objecttype>
 <objecttype name="Checkpoint" color="#93cc38" />
 <objecttype name="Chest" color="#93cc38">
  <property name="coins" type="int" default="10" />
 </objecttype>
 <objecttype name="Chime" color="#93cc38">
  <property name="door" type="object" default="0" />
 </objecttype>
 <objecttype name="Coin" color="#93cc38" />
 <objecttype name="CrackedWall" color="#93cc38" />
 <objecttype name="Crate" color="#93cc38">
  <property name="food" type="bool" default="false" />
 </objecttype>
 <objecttype name="Crumble" color="#93cc38" />
 <objecttype name="Cutscene" color="#93cc38">
  <property name="target" type="object" default="0" />
  <property name="named" type="string" default="" />
  <property name="script" type="string" default="" />
  <property name="once" type="bool" default="true" />
 </objecttype>
 <objecttype name="Door" color="#93cc38">
  <property name="open" type="bool" default="false" />
  <property name="locked" type="bool" default="false" />
 </objecttype>
 <objecttype name="DroppedWeapon" color="#93cc38">
  <property name="owner" type="string" default="goblin" />
 </objecttype>
 <objecttype name="Exit" color="#93cc38" />
 <objecttype name="Extra" color="#93cc38">
  <property name="sprite" type="string" default="" />
  <property name="shows" type="string" default="idle" />
  <property name="away" type="bool" default="false" />
  <property name="voice" type="string" propertytype="Voice" default="middle" />
  <property name="text" type="string" default="" />
 </objecttype>
 <objecttype name="Food" color="#93cc38" />
 <objecttype name="Gallery" color="#93cc38">
  <property name="boss" type="object" default="0" />
  <property name="phase" type="int" default="2" />
 </objecttype>
 <objecttype name="Gate" color="#93cc38">
  <property name="alarm" type="object" default="0" />
 </objecttype>
 <objecttype name="Gloom" color="#93cc38" />
 <objecttype name="HeartPiece" color="#93cc38" />
 <objecttype name="Key" color="#93cc38" />
 <objecttype name="Lantern" color="#93cc38">
  <property name="lit" type="bool" default="false" />
  <property name="door" type="object" default="0" />
 </objecttype>
 <objecttype name="LastScene" color="#93cc38">
  <property name="target" type="object" default="0" />
  <property name="named" type="string" default="" />
  <property name="script" type="string" default="" />
  <property name="once" type="bool" default="false" />
 </objecttype>
 <objecttype name="Lever" color="#93cc38">
  <property name="door" type="object" default="0" />
 </objecttype>
 <objecttype name="Lift" color="#93cc38">
  <property name="length" type="int" default="3" />
  <property name="speed" type="float" default="3" />
  <property name="rest" type="float" default="1.5" />
  <property name="rise" type="int" default="4" />
 </objecttype>
 <objecttype name="Npc" color="#93cc38">
  <property name="target" type="object" default="0" />
  <property name="named" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="again" type="string" default="" />
  <property name="sprite" type="string" default="villager" />
  <property name="voice" type="string" propertytype="Voice" default="middle" />
 </objecttype>
 <objecttype name="Passage" color="#93cc38">
  <property name="to" type="string" default="" />
  <property name="map" type="file" default="" />
  <property name="enemies" type="bool" default="true" />
  <property name="drawn" type="bool" default="true" />
 </objecttype>
 <objecttype name="Ring" color="#93cc38" />
 <objecttype name="Secret" color="#93cc38" />
 <objecttype name="Shop" color="#93cc38">
  <property name="text" type="string" default="What will it be?" />
  <property name="sprite" type="string" default="" />
 </objecttype>
 <objecttype name="Sign" color="#93cc38">
  <property name="text" type="string" default="" />
 </objecttype>
 <objecttype name="Snare" color="#93cc38" />
 <objecttype name="Spring" color="#93cc38" />
 <objecttype name="Stalactite" color="#93cc38">
  <property name="boss" type="object" default="0" />
  <property name="phase" type="int" default="0" />
 </objecttype>
 <objecttype name="Thicket" color="#93cc38">
  <property name="boss" type="object" default="0" />
  <property name="ambusher" type="object" default="0" />
  <property name="phase" type="int" default="0" />
  <property name="burns_in" type="int" default="0" />
 </objecttype>
 <objecttype name="Tide" color="#93cc38">
  <property name="boss" type="object" default="0" />
  <property name="phase" type="int" default="2" />
 </objecttype>
 <objecttype name="Torch" color="#93cc38" />
 <objecttype name="TreeHide" color="#93cc38">
  <property name="boss" type="object" default="0" />
  <property name="ambusher" type="object" default="0" />
  <property name="phase" type="int" default="0" />
  <property name="burns_in" type="int" default="0" />
 </objecttype>
 <objecttype name="Trigger" color="#93cc38">
  <property name="target" type="object" default="0" />
  <property name="named" type="string" default="" />
 </objecttype>
 <objecttype name="Vent" color="#93cc38">
  <property name="boss" type="object" default="0" />
  <property name="phase" type="int" default="1" />
 </objecttype>
 <objecttype name="Web" color="#93cc38" />
 <objecttype name="Solid" color="#7894c2" />
 <objecttype name="Platform" color="#7894c2" />
 <objecttype name="SlopeUp" color="#7894c2" />
 <objecttype name="SlopeDown" color="#7894c2" />
 <objecttype name="Hazard" color="#7894c2" />
 <objecttype name="Return" color="#7894c2" />
 <objecttype name="Shadow" color="#7894c2" />
 <objecttype name="Ladder" color="#7894c2" />
 <objecttype name="Water" color="#7894c2" />
</objecttypes>
