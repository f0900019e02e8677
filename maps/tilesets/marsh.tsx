<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh" tilewidth="16" tileheight="16" tilecount="576" columns="24">
 <image source="../../sprites/tiles/marsh.png" width="384" height="384" />
 <tile id="0" type="Solid" />
 <tile id="1" type="Solid" />
 <tile id="2" type="Solid" />
 <tile id="3" type="Solid" />
 <tile id="4" type="Solid" />
 <tile id="5" type="Solid" />
 <tile id="6" type="Solid" />
 <tile id="7" type="Solid" />
 <tile id="8" type="Solid" />
 <tile id="9" type="Solid" />
 <tile id="10" type="Solid" />
 <tile id="11" type="Solid" />
 <tile id="12" type="Solid" />
 <tile id="13" type="Solid" />
 <tile id="14" type="Solid" />
 <tile id="15" type="Solid" />
 <tile id="16" type="Solid" />
 <tile id="17" type="Solid" />
 <tile id="18" type="Solid" />
 <tile id="19" type="Solid" />
 <tile id="20" type="Solid" />
 <tile id="21" type="Solid" />
 <tile id="22" type="Solid" />
 <tile id="23" type="Solid" />
 <tile id="24" type="Solid" />
 <tile id="25" type="Solid" />
 <tile id="26" type="Solid" />
 <tile id="27" type="Solid" />
 <tile id="28" type="Solid" />
 <tile id="29" type="Solid" />
 <tile id="30" type="Solid" />
 <tile id="31" type="Solid" />
 <tile id="32" type="Solid" />
 <tile id="33" type="Solid" />
 <tile id="34" type="Solid" />
 <tile id="35" type="Solid" />
 <tile id="36" type="Solid" />
 <tile id="37" type="Solid" />
 <tile id="38" type="Solid" />
 <tile id="39" type="Solid" />
 <tile id="40" type="Solid" />
 <tile id="41" type="Solid" />
 <tile id="42" type="Solid" />
 <tile id="43" type="Solid" />
 <tile id="44" type="Solid" />
 <tile id="45" type="Solid" />
 <tile id="46" type="Solid" />
 <tile id="47" type="Solid" />
 <tile id="48" type="Solid" />
 <tile id="49" type="Solid" />
 <tile id="50" type="Solid" />
 <tile id="51" type="Solid" />
 <tile id="52" type="Solid" />
 <tile id="53" type="Solid" />
 <tile id="54" type="Solid" />
 <tile id="55" type="Solid" />
 <tile id="56" type="Solid" />
 <tile id="57" type="Solid" />
 <tile id="58" type="Solid" />
 <tile id="59" type="Solid" />
 <tile id="60" type="Solid" />
 <tile id="61" type="Solid" />
 <tile id="62" type="Solid" />
 <tile id="63" type="Solid" />
 <tile id="64" type="Solid" />
 <tile id="65" type="Solid" />
 <tile id="66" type="Solid" />
 <tile id="67" type="Solid" />
 <tile id="68" type="Solid" />
 <tile id="69" type="Solid" />
 <tile id="70" type="Solid" />
 <tile id="71" type="Solid" />
 <tile id="72" type="Solid" />
 <tile id="73" type="Solid" />
 <tile id="74" type="Solid" />
 <tile id="75" type="Solid" />
 <tile id="76" type="Solid" />
 <tile id="77" type="Solid" />
 <tile id="78" type="Solid" />
 <tile id="79" type="Solid" />
 <tile id="80" type="Solid" />
 <tile id="81" type="Solid" />
 <tile id="82" type="Solid" />
 <tile id="83" type="Solid" />
 <tile id="84" type="Solid" />
 <tile id="85" type="Solid" />
 <tile id="86" type="Solid" />
 <tile id="87" type="Solid" />
 <tile id="88" type="Solid" />
 <tile id="89" type="Solid" />
 <tile id="90" type="Solid" />
 <tile id="91" type="Solid" />
 <tile id="92" type="Solid" />
 <tile id="93" type="Solid" />
 <tile id="94" type="Solid" />
 <tile id="95" type="Solid" />
 <tile id="96" type="Solid" probability="16" />
 <tile id="97" type="Solid" />
 <tile id="98" type="Solid" />
 <tile id="99" type="Solid" />
 <tile id="100" type="Solid" />
 <tile id="101" type="Solid" />
 <tile id="102" type="Solid" />
 <tile id="103" type="Solid" />
 <tile id="104" type="Solid" />
 <tile id="105" type="Solid" />
 <tile id="106" type="Solid" />
 <tile id="107" type="Solid" />
 <tile id="108" type="Solid" />
 <tile id="109" type="Solid" probability="0.2" />
 <tile id="110" type="Solid" probability="0.2" />
 <tile id="111" type="Solid" probability="0.2" />
 <tile id="112" type="Solid" probability="0.2" />
 <tile id="113" type="Solid" probability="0.2" />
 <tile id="114" type="Solid" probability="0.2" />
 <tile id="115" type="Solid" probability="0.2" />
 <tile id="116" type="Solid" probability="0.2" />
 <tile id="120" type="SlopeUp" probability="1e+06" />
 <tile id="121" type="SlopeUp" probability="1e+06" />
 <tile id="122" type="SlopeUp" probability="1e+06" />
 <tile id="123" type="SlopeUp" />
 <tile id="124" type="Solid" probability="1e+06" />
 <tile id="125" type="Solid" probability="1e+06" />
 <tile id="126" type="Solid" />
 <tile id="127" type="Solid" />
 <tile id="128" type="Solid" probability="1e+06" />
 <tile id="129" type="Solid" probability="1e+06" />
 <tile id="130" type="Solid" />
 <tile id="131" type="Solid" />
 <tile id="132" type="Solid" probability="1e+06" />
 <tile id="133" type="Solid" probability="1e+06" />
 <tile id="134" type="SlopeDown" probability="1e+06" />
 <tile id="135" type="SlopeDown" probability="1e+06" />
 <tile id="136" type="SlopeDown" probability="1e+06" />
 <tile id="137" type="SlopeDown" />
 <tile id="138" type="Solid" probability="1e+06" />
 <tile id="139" type="Solid" probability="1e+06" />
 <tile id="140" type="Solid" />
 <tile id="141" type="Solid" />
 <tile id="142" type="Solid" probability="1e+06" />
 <tile id="143" type="Solid" probability="1e+06" />
 <tile id="144" type="Solid" />
 <tile id="145" type="Solid" />
 <tile id="146" type="Solid" probability="1e+06" />
 <tile id="147" type="Solid" probability="1e+06" />
 <tile id="148" type="Solid" />
 <tile id="149" type="Solid" />
 <tile id="150" type="Solid" />
 <tile id="151" type="Solid" />
 <tile id="152" type="Solid" />
 <tile id="153" type="Solid" />
 <tile id="154" type="Solid" />
 <tile id="155" type="Solid" />
 <tile id="156" type="Solid" />
 <tile id="157" type="Solid" />
 <tile id="158" type="Solid" />
 <tile id="168" type="Solid" />
 <tile id="169" type="Solid" />
 <tile id="170" type="Solid" />
 <tile id="171" type="Solid" />
 <tile id="172" type="Solid" />
 <tile id="173" type="Solid" />
 <tile id="174" type="Solid" />
 <tile id="175" type="Solid" />
 <tile id="176" type="Solid" />
 <tile id="177" type="Solid" />
 <tile id="178" type="Solid" />
 <tile id="179" type="Solid" />
 <tile id="180" type="Solid" />
 <tile id="181" type="Solid" />
 <tile id="182" type="Solid" />
 <tile id="183" type="Solid" />
 <tile id="192" type="Platform" />
 <tile id="193" type="Platform" probability="0" />
 <tile id="194" type="Platform" />
 <tile id="195" type="Platform" probability="0" />
 <tile id="196" type="Platform" probability="0" />
 <tile id="197" type="Platform" probability="0" />
 <tile id="198" type="Platform" />
 <tile id="199" type="Platform" probability="0" />
 <tile id="200" type="Platform" />
 <tile id="201" type="Platform" />
 <tile id="202" type="Platform" />
 <tile id="203" type="Return" />
 <tile id="216" type="Hazard" />
 <tile id="217" type="Hazard" />
 <tile id="218" type="Hazard" />
 <tile id="219" type="Hazard" />
 <tile id="220" type="Hazard" />
 <tile id="221" type="Hazard" />
 <tile id="222" type="Hazard" />
 <tile id="223" type="Hazard" />
 <tile id="224" type="Hazard" />
 <tile id="225" type="Hazard" />
 <tile id="226" type="Hazard" />
 <tile id="227" type="Hazard" />
 <tile id="228" type="Hazard">
  <animation>
   <frame tileid="228" duration="110" />
   <frame tileid="229" duration="110" />
   <frame tileid="230" duration="110" />
   <frame tileid="231" duration="110" />
   <frame tileid="232" duration="110" />
   <frame tileid="233" duration="110" />
   <frame tileid="234" duration="110" />
   <frame tileid="235" duration="110" />
  </animation>
 </tile>
 <tile id="229" type="Hazard" />
 <tile id="230" type="Hazard" />
 <tile id="231" type="Hazard" />
 <tile id="232" type="Hazard" />
 <tile id="233" type="Hazard" />
 <tile id="234" type="Hazard" />
 <tile id="235" type="Hazard" />
 <tile id="236" type="Hazard">
  <animation>
   <frame tileid="236" duration="110" />
   <frame tileid="237" duration="110" />
   <frame tileid="238" duration="110" />
   <frame tileid="239" duration="110" />
   <frame tileid="240" duration="110" />
   <frame tileid="241" duration="110" />
   <frame tileid="242" duration="110" />
   <frame tileid="243" duration="110" />
  </animation>
 </tile>
 <tile id="237" type="Hazard" />
 <tile id="238" type="Hazard" />
 <tile id="239" type="Hazard" />
 <tile id="240" type="Hazard" />
 <tile id="241" type="Hazard" />
 <tile id="242" type="Hazard" />
 <tile id="243" type="Hazard" />
 <tile id="244" type="Hazard" />
 <tile id="245" type="Hazard" />
 <tile id="246" type="Hazard" />
 <tile id="247">
  <animation>
   <frame tileid="247" duration="110" />
   <frame tileid="248" duration="110" />
   <frame tileid="249" duration="110" />
   <frame tileid="250" duration="110" />
   <frame tileid="251" duration="110" />
   <frame tileid="252" duration="110" />
   <frame tileid="253" duration="110" />
   <frame tileid="254" duration="110" />
  </animation>
 </tile>
 <tile id="255">
  <animation>
   <frame tileid="255" duration="110" />
   <frame tileid="256" duration="110" />
   <frame tileid="257" duration="110" />
   <frame tileid="258" duration="110" />
   <frame tileid="259" duration="110" />
   <frame tileid="260" duration="110" />
   <frame tileid="261" duration="110" />
   <frame tileid="262" duration="110" />
  </animation>
 </tile>
 <tile id="514" probability="16" />
 <tile id="523" probability="0.2" />
 <tile id="524" probability="0.2" />
 <tile id="525" probability="0.2" />
 <tile id="526" probability="0.2" />
 <tile id="528" type="Solid" probability="1e+06" />
 <tile id="529" type="Solid" probability="1e+06" />
 <tile id="530" type="Solid" probability="1e+06" />
 <tile id="531" type="Solid" probability="1e+06" />
 <tile id="532" type="Solid" probability="1e+06" />
 <tile id="533" type="Solid" probability="1e+06" />
 <tile id="534" type="Solid" probability="1e+06" />
 <tile id="535" type="Solid" probability="1e+06" />
 <tile id="536" type="Solid" />
 <tile id="537" type="Solid" />
 <tile id="538" type="Solid" />
 <tile id="539" type="Solid" />
 <tile id="540" type="Solid" />
 <tile id="541" type="Solid" />
 <tile id="552" type="Ladder" />
 <tile id="553" type="Ladder" />
 <tile id="554" type="Ladder" />
 <tile id="555" type="Shadow">
  <properties>
   <property name="editor_only" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="556" type="Water">
  <animation>
   <frame tileid="556" duration="110" />
   <frame tileid="557" duration="110" />
   <frame tileid="558" duration="110" />
   <frame tileid="559" duration="110" />
   <frame tileid="560" duration="110" />
   <frame tileid="561" duration="110" />
   <frame tileid="562" duration="110" />
   <frame tileid="563" duration="110" />
  </animation>
 </tile>
 <tile id="557" type="Water" />
 <tile id="558" type="Water" />
 <tile id="559" type="Water" />
 <tile id="560" type="Water" />
 <tile id="561" type="Water" />
 <tile id="562" type="Water" />
 <tile id="563" type="Water" />
 <tile id="564" type="Water">
  <animation>
   <frame tileid="564" duration="110" />
   <frame tileid="565" duration="110" />
   <frame tileid="566" duration="110" />
   <frame tileid="567" duration="110" />
   <frame tileid="568" duration="110" />
   <frame tileid="569" duration="110" />
   <frame tileid="570" duration="110" />
   <frame tileid="571" duration="110" />
  </animation>
 </tile>
 <tile id="565" type="Water" />
 <tile id="566" type="Water" />
 <tile id="567" type="Water" />
 <tile id="568" type="Water" />
 <tile id="569" type="Water" />
 <tile id="570" type="Water" />
 <tile id="571" type="Water" />
 <wangsets>
  <wangset name="Ground" type="mixed" tile="66">
   <wangcolor name="Ground" color="#55904f" tile="66" probability="1" />
   <wangcolor name="Slope" color="#ffc83d" tile="120" probability="1e-12" />
   <wangtile tileid="0" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="3" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="4" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="5" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="6" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="7" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="8" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="9" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="10" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="11" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="12" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="13" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="15" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="16" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="17" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="18" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="19" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="20" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="21" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="22" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="23" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="24" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="25" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="26" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="27" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="28" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="29" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="30" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="31" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="32" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="33" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="34" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="35" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="37" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="38" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="39" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="40" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="41" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="42" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="43" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="44" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="45" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="46" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="47" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="48" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="49" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="50" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="51" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="53" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="54" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="55" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="57" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="58" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="59" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="60" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="61" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="62" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="63" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="64" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="67" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="68" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="69" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="70" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="71" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="72" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="73" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="74" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="75" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="76" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="77" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="78" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="79" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="80" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="81" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="82" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="83" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="84" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="85" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="86" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="87" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="88" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="89" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="90" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="91" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="92" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="93" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="96" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="98" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="99" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="100" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="101" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="102" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="103" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="104" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="106" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="107" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="108" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="116" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="120" wangid="0,0,1,1,2,0,0,0" />
   <wangtile tileid="121" wangid="0,0,1,1,2,0,0,0" />
   <wangtile tileid="122" wangid="0,0,1,1,2,0,0,0" />
   <wangtile tileid="124" wangid="2,1,1,1,1,1,1,0" />
   <wangtile tileid="125" wangid="2,1,1,0,0,0,1,0" />
   <wangtile tileid="128" wangid="2,1,1,1,1,0,0,0" />
   <wangtile tileid="129" wangid="2,1,1,0,0,0,0,0" />
   <wangtile tileid="132" wangid="2,1,1,1,1,1,1,0" />
   <wangtile tileid="133" wangid="2,1,1,1,1,1,1,0" />
   <wangtile tileid="134" wangid="0,0,0,0,2,1,1,0" />
   <wangtile tileid="135" wangid="0,0,0,0,2,1,1,0" />
   <wangtile tileid="136" wangid="0,0,0,0,2,1,1,0" />
   <wangtile tileid="138" wangid="2,0,1,1,1,1,1,1" />
   <wangtile tileid="139" wangid="2,0,1,0,0,0,1,1" />
   <wangtile tileid="142" wangid="2,0,0,0,1,1,1,1" />
   <wangtile tileid="143" wangid="2,0,0,0,0,0,1,1" />
   <wangtile tileid="146" wangid="2,0,1,1,1,1,1,1" />
   <wangtile tileid="147" wangid="2,0,1,1,1,1,1,1" />
   <wangtile tileid="148" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="149" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="150" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="151" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="152" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="153" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="154" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="155" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="156" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="157" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="158" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="528" wangid="2,1,1,0,1,1,1,0" />
   <wangtile tileid="529" wangid="2,1,1,1,1,0,1,0" />
   <wangtile tileid="530" wangid="2,1,1,0,1,0,1,0" />
   <wangtile tileid="531" wangid="2,1,1,0,1,0,0,0" />
   <wangtile tileid="532" wangid="2,0,1,1,1,0,1,1" />
   <wangtile tileid="533" wangid="2,0,1,0,1,1,1,1" />
   <wangtile tileid="534" wangid="2,0,1,0,1,0,1,1" />
   <wangtile tileid="535" wangid="2,0,0,0,1,0,1,1" />
   <wangtile tileid="536" wangid="1,1,1,1,2,0,0,0" />
   <wangtile tileid="537" wangid="1,1,1,1,2,0,1,1" />
   <wangtile tileid="538" wangid="1,0,1,1,2,0,1,1" />
   <wangtile tileid="539" wangid="1,0,0,0,2,1,1,1" />
   <wangtile tileid="540" wangid="1,1,1,0,2,1,1,1" />
   <wangtile tileid="541" wangid="1,1,1,0,2,1,1,0" />
  </wangset>
  <wangset name="Platform" type="edge" tile="200">
   <wangcolor name="Platform" color="#a3673f" tile="200" probability="1" />
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="197" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="198" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="199" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="200" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="201" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="202" wangid="0,0,1,0,0,0,1,0" />
  </wangset>
  <wangset name="Back wall" type="mixed" tile="327">
   <wangcolor name="Back wall" color="#4e4878" tile="327" probability="1" />
   <wangtile tileid="288" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="289" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="290" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="291" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="292" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="293" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="294" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="295" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="296" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="297" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="298" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="299" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="300" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="301" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="302" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="303" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="304" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="305" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="306" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="307" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="308" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="309" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="310" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="311" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="312" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="313" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="314" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="315" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="316" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="317" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="318" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="319" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="320" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="321" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="322" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="323" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="324" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="325" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="326" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="327" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="328" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="329" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="330" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="331" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="332" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="333" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="334" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="335" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="336" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="337" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="338" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="339" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="340" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="342" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="343" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="344" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="345" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="346" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="347" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="348" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="349" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="350" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="351" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="352" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="353" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="354" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="False ground" type="mixed" tile="492">
   <wangcolor name="False ground" color="#cc8c96" tile="492" probability="1" />
   <wangtile tileid="432" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="433" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="434" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="435" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="436" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="437" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="438" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="439" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="440" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="441" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="442" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="443" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="444" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="445" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="446" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="447" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="448" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="449" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="450" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="451" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="452" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="453" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="454" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="455" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="456" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="457" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="458" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="459" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="460" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="461" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="462" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="463" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="464" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="465" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="466" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="467" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="468" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="469" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="470" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="471" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="472" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="473" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="474" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="475" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="476" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="477" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="478" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="479" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="480" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="481" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="482" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="483" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="484" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="485" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="486" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="487" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="488" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="489" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="490" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="491" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="492" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="493" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="494" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="495" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="496" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="497" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="498" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="499" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="500" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="501" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="502" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="503" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="504" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="505" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="506" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="507" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="508" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="509" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="510" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="511" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="512" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="514" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="515" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="516" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="517" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="518" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="519" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="520" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="521" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="522" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="523" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="524" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="525" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="526" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Hills" type="corner" tile="120">
   <wangcolor name="Hills" color="#a0b862" tile="120" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="7" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="8" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="9" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="10" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="11" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="12" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="25" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="27" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="28" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="29" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="37" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="39" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="40" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="41" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="44" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="45" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="46" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="67" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="69" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="70" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="71" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="72" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="73" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="74" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="85" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="91" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="129" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="134" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="135" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="138" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="142" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="143" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="146" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="147" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="528" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="532" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="536" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="537" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="538" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="539" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="540" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="541" wangid="0,1,0,0,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>
