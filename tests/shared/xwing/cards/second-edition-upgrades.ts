export const SECOND_EDITION_UPGRADES = `
experthandling | a graysquadronbomber | a:2F =barrelRoll/left | a.x=-80 a.stress=0
predator | | a→d [bbb/h] | attack=hbb | ⇒ d @60,200
marksmanship | | a→d [hhb] | attack=chb | ⇒ d @60,200
heroic | | a→d [bbb/hhh] | attack=hhh | [bbb/hhh] ⇒ [fbb/hhh]
fanatical | | a-shields a→d [ffb] | attack=hfb | a-shields ⇒
fearless | d @0,100 | a→d | attack=hbbb | @0,100 ⇒ @0,100,0; @0,100 ⇒ @0,200
trickshot | | rock@0,100 a→d | red=4 | rock@0,100 ⇒
outmaneuver | d @0,200,0 | a→d | green=1 | @0,200,0 ⇒ @0,200
lonewolf | | a→d [bbb/h] | attack=hbb a.charges=0 | ⇒ f
elusive | d* | a→d [hh/bb/e] | defense=eb d.charges=0 | a→d ⇒ d-charge a→d
elusive | | a-charge a:4K | a.charges=1 | a:4K ⇒ a:2F
saturationsalvo | a +protontorpedoes | a>d a→d/1 [hh/eb/bb] | defense=bb a.second=0 | a→d/1 ⇒ a→d
deadeyeshot | | d-card a→d [hbb] =second/damage/hullbreach | d.faceup=hullbreach attack=bb | ⇒ d @60,200
notorious | | d→a end a→d [b/b/bbb/h] | attack=hbb | ⇒ d @0,-200,0
dedicated | e*, d +dedicated | a→d [hh/bb/e] | defense=eb e.strain=1 | +dedicated ⇒; a→d ⇒ e+strain a→d
treacherous | d* @0,220, e @0,110 | a→d [ch] | attack=hb e.strain=1 | @0,110 ⇒ @90,110
treacherous | | a-charge d.dies | a.charges=1 | ⇒ d @0,400
disciplined | f lukeskywalker | f.dies =lock/{d} | a.locks=d | lukeskywalker ⇒
swarmtactics | f | combat | f.skill=5 | f ⇒ f @-200,0
debrisgambit | | rock@100,120 a:2F =evade | a.evade=1 a.stress=0 | rock@100,120 ⇒
daredevil | a +engineupgrade | a:2F =boost/1T | a.heading=270 a.stress=1 | +engineupgrade ⇒
feedbackping | a +proximitymines, d @-100,-230,0 | =done ={a}/upgrade1 d:2F | a.locks=d | ={a}/upgrade1 ⇒
starbirdslash | d @0,80,0 | a:3F | d.strain=1 a.strain=1 | @0,80,0 ⇒ @80,80,0
ensnare | a stalgasinhiveguard, d @0,100 | a+tractor combat | d.tractor=1 a.tractor=0 | @0,100 ⇒ @0,200
proudtradition | | a+stress a:3F =focus | a.focus=1 | a+stress ⇒ a+stress a+stress a+stress
proudtradition | d @0,300 | a+stress d+focus a→d =focus end a:2F =focus | a.flipped=1 a.stress=1 | a+stress ⇒
brilliantevasion | d* lukeskywalker @60,200 | a→d [hh/ff] | defense=ee d.force=1 | @60,200 ⇒ @0,200
patience | a lukeskywalker | a-force combat | a.force=2 a.deplete=1 | ⇒ d @200,0
instinctiveaim | a lukeskywalker +protontorpedoes | a→d/1/upgrade0 | red=4 a.force=1 | lukeskywalker ⇒
hate | a lukeskywalker | a-force a-force a.hit | a.force=1 | a.hit ⇒ a-card
perceptivecopilot | | a:2F =focus | a.focus=2 | =focus ⇒ =barrelRoll/left
upgrade/niennunb | | a+stress a:3B | a.stress=0 | a:3B ⇒ a:3T
lattsrazzi | d* | a+stress a→d [hh] | defense=eb a.stress=0 | a+stress ⇒
c3po-republic | d @0,300 | a:2F =calculate d→a [hh/bb/e] | a.calculate=2 defense=eb | =calculate ⇒ =focus
hansolo-crew | d @0,200 | a:2F =evade | a.evade=2 | @0,200 ⇒ @0,300
emperorpalpatine | f*, a | a→d [ffb] | attack=hfb f.force=0 | a→d ⇒ f-force a→d
aaylasecura | d* | a→d [hh] | defense=fb | d* ⇒ d* @60,200
kananjarrus | f | f+stress f:3F | f.stress=0 a.force=0 | f+stress ⇒ a-force f+stress
plokoon | f | a+reinforceFore f+strain end | f.strain=0 | a+reinforceFore ⇒
chewbacca-crew-swz19 | f | f-card a→d [ffb] | attack=cfb | f-card ⇒
wolfpack-siegeofcoruscant | f jag-siegeofcoruscant | f>d a→d [bbb/hhh] | attack=hhh f.locks= | jag-siegeofcoruscant ⇒
chopper-crew | | a+stress a:3F =focus | a.focus=1 a.damage=1 | a+stress ⇒
agilegunner | a +dorsalturret | end | a.turret=right | +dorsalturret ⇒
veterantailgunner | a bountyhunter, d @0,210, e @0,-210,0 | a→d | attacks=2 | a→d ⇒ a→e/primary1
bistan | a +dorsalturret, e | a+focus a→d | attacks=2 | a+focus ⇒; , e ⇒
clonecommandercody | | a→d [h/e] | d.strain=1 | [h/e] ⇒; [h/e] ⇒ [hh/e]
rey-gunner | a +dorsalturret | a→d | attack=hbb a.force=0 | a→d ⇒ a^left a→d
suppressivegunner | | a→d [fbb] | d.deplete=1 | [fbb] ⇒
specialforcesgunner | a zetasquadronsurvivor | a→d | red=3 | a→d ⇒ a^rear a→d
specialforcesgunner | a zetasquadronsurvivor, e @0,-200,0 | a^rear a→d | attacks=2
r3astromech | d @0,300, e @90,300 | a:2F =lock/{d} * ={e} | a.locks=d,e | =lock/{d} ⇒ =focus
r4astromech | | a+stress a:2T | a.stress=0 | a:2T ⇒ a:3T
r4pastromech | | a+stress a:3F | a.stress=0 a.charges=1 | a+stress ⇒ a-charge a-charge a+stress
r4p17 | | a:4K =focus | a.focus=1 a.charges=1 | a:4K ⇒ a:2F
q7astromech | | rock@-80,120 a:2F =barrelRoll/left | a.x=-80 a.damage=1 | rock@-80,120 ⇒
upgrade/bb8 | | =done =boost/1F | a.y=80 a.charges=1 | =done ⇒ a+stress =done
shieldupgrade | | d→a [hhh] | a.cards=0
engineupgrade | | a:2F =boost/1F | a.y=200
targetingcomputer | a academypilot, d @0,300 | a:2F =lock/{d} | a.locks=d
afterburners | | a:4K =boost/1F | a.did=boost a.charges=1 | a:4K ⇒ a:2F
overdrivethruster | a alphasquadronpilot | a:2F =focus =boost/2F | a.y=240 | =focus =boost/2F ⇒ =boost/1F
imperviumplating | | a#hullbreach | a.cards=0 a.charges=1 | a#hullbreach ⇒ a#stunnedpilot
beskarreinforcedplating | d* | d-shields a→d [c] =second/damage/hullbreach =discardCard | d.cards=0 d.charges=0 | d* ⇒ d* @0,200,0
mandalorianoptics | | rock@0,100 =done * ={d} a→d | a.locks=d green=2 | rock@0,100 ⇒ a-charge a-charge rock@0,100
synchronizedconsole | f | a>d a→d | f.locks=d a.locks= | a>d ⇒; f ⇒ f @-200,0
sensorjammer-battleofyavin | d* | d>a a→d [hhb] | attack=hfb | d>a ⇒
munitionsfailsafe | a +protontorpedoes | a>d a→d/1 [h] | a.second=2 d.damage=0 | a→d/1 ⇒ a→d
contingencyprotocol-siegeofcoruscant | f +contingencyprotocol-siegeofcoruscant | f+stress a.dies =focus | f.focus=1 | +contingencyprotocol-siegeofcoruscant ⇒
independentcalculations | a tradefederationdrone | a:2F =calculate/upgrade0 | a.calculate=2 a.stress=1 | =calculate/upgrade0 ⇒ =calculate
firecontrolsystem | | a>d a→d [bbb/h] | attack=hbb a.locks=d | a>d ⇒
advancedoptics | | a+focus a→d | attack=hbb a.focus=0 | a+focus ⇒
primedthrusters | | a+stress a:3F =barrelRoll/left | a.x=-80 | a+stress ⇒ a+stress a+stress a+stress
patternanalyzer | | a:4K =focus | a.focus=1 a.stress=1 | a:4K ⇒ a:2F
targetingsynchronizer | f*, a +protontorpedoes | f>d a→d/0/upgrade0 | red=4 | f>d ⇒; f* ⇒ f* @-300,0
ferrospherepaint | d* @70,300 | a:2F =lock/{d} | a.stress=1 | @70,300 ⇒ @0,300
automatedtargetpriority | e @50,100 | combat | can:{d}=no can:{e}=yes | @50,100 ⇒ @50,200
automatedtargetpriority | | a→d end combat | a.calculate=1 | a→d ⇒ a→d [h]
contrabandcybernetics | | a+stress a:4K =focus | a.focus=1 a.stress=2 | a+stress ⇒ a-charge a+stress
deadmansswitch | d @0,100 | a.dies | d.damage=1 | @0,100 ⇒ @0,200
falsetranspondercodes | d @0,300 | a:2F =lock/{d} | d.jam=1 a.charges=0 | a:2F ⇒ a-charge a:2F
falsetranspondercodes | d* @0,300 | a:2F =lock/{d} | a.locks= d.charges=0
servomotorsfoils | | a→d | red=2 | a→d ⇒ a.flip a→d
servomotorsfoils | | a:2F | a.flipped=1
integratedsfoils | d @60,200 | a→d | red=2 | @60,200 ⇒ @0,200; a→d ⇒ a.flip a→d
swivelwing | a bluesquadronscout | a:0O =aboutFace | a.heading=180 a.flipped=1 | a:0O ⇒ a:2F
swivelwing | | a.flip d→a | green=1 | a.flip ⇒
grapplingstruts | | rock@0,120 a:2F end a:turn =upgrade0/left | a.damage=0 a.heading=270 a.y=120 | rock@0,120 ⇒
calibratedlasertargeting | | a→d | attack=fbbb | ⇒ d @60,200
upgrade/sensitivecontrols | | =done =boost/1F | a.y=80 a.stress=1 | =done ⇒ a+stress =done
enhancedjammingsuite | d* | a→d | green=3 | a→d ⇒ a+evade a→d
enhancedjammingsuite | | a:2F =jam/{a} | a.jam=1
wartimeloadout | a +protontorpedoes | a>d a→d/1 [cc/ee] | d.damage=2 | ⇒ d @60,200
alpha3bbesh | | a>d a→d | attack=hbb a.locks= | a>d ⇒
alpha3eesk | | a→d [cch] | d.ion=2 d.damage=1 | a→d ⇒ a-charge a→d
xanadublood | | a:2F =cloak | a.cloak=1 a.stress=1
moldycrow | a rebelscout | a+focus a+focus a+focus a→d/primary1 end | red=3 a.focus=2
millenniumfalcon | d* | d+evade a→d [hh/bb/e] | defense=eb | d+evade ⇒
reysmillenniumfalcon | a resistancesympathizer | a+stress a:3L | a.stress=2 | a+stress ⇒ a+stress a+stress a+stress
gauntlet | | a#hullbreach start | a.faceup= a.charges=1 | a#hullbreach ⇒ a#stunnedpilot
soullessone | d* @0,200,0 | a→d [hh/bb/e] | defense=eb | @0,200,0 ⇒ @0,200
slavei-swz82 | d @0,200,0 | a→d [hhb] | attack=chb | @0,200,0 ⇒ @0,200
ghost | a lothalrebel, f zeborrelios | =done ={a}/deployShip =2F | f.y=-140 f.heading=180 | zeborrelios ⇒
phantom | a lothalrebel +ghost, f* zeborrelios @-120,0 | =pass =pass =done ={f}/docking | f.status=docked | @-120,0 ⇒ @-220,0
houndstooth | a trandoshanslaver, f binayrepirate | a.dies =rear =2F | f.status=flying f.damage=1 | binayrepirate ⇒
landosmillenniumfalcon | a freightercaptain, f outerrimpioneer, d @0,220 | a-shields a.hit d+stress a→d | a.cards=0 red=3 | outerrimpioneer ⇒ @-150,0 & d+stress ⇒
dorsalturret | d @200,0 | a^right a→d/0 | red=2 | a^right ⇒
protonrockets | | a+focus a→d/0 | red=5 | a+focus ⇒; ⇒ d @60,200
protontorpedoes | | a>d a→d/0 [hhbb] | attack=chbb | a→d/0 ⇒ a→d
advprotontorpedoes | d @0,100 | a>d a→d/0 [hh] | attack=chbbb | a→d/0 ⇒ a→d
plasmatorpedoes | | a>d a→d/0 [h] | d.shields=0 | [h] ⇒
concussionmissiles | | d-card a>d a→d/0 [h] =second/damage/hullbreach | d.faceup=hullbreach | [h] ⇒
clustermissiles | e @70,200 | a>d a→d/0 | attacks=2 a.charges=2 | @70,200 ⇒ @-170,190
homingmissiles | | a>d a→d/0 =sufferDamage | d.damage=1 red= | a→d/0 ⇒ a→d
diamondboronmissiles | e | a>d a→d/0 [h/b/b/h] | e.damage=1 a.charges=1 | [h/b/b/h] ⇒ [b/b/b/h]
barragerockets | | a+focus a→d/0 [hbb/hh] | attack=hhh a.charges=2 | ⇒ d @60,200
magpulsewarheads | | a>d a→d/0 [hh] | d.damage=1 d.deplete=1 d.jam=1 | [hh] ⇒
energyshellcharges | d @0,300 | a+calculate a→d/0 [ffb] end a:2F =upgrade0 | attack=cfb a.charges=1 a.weaponsDisabled=1 | a+calculate ⇒
heavylasercannon | | a→d/0 [ccbb] | attack=hhbb | a→d/0 ⇒ a→d
protoncannons | | a→d/0 [fhbb] | attack=chbb | a→d/0 ⇒ a→d
ioncannon | | a→d/0 [hhh] | d.damage=1 d.ion=2 | [hhh] ⇒
ioncannonturret | | a→d/0 [hhh] | d.damage=1 d.ion=2 | [hhh] ⇒
ionmissiles | | a>d a→d/0 [hhh] | d.damage=1 d.ion=2 | [hhh] ⇒
iontorpedoes | | a>d a→d/0 [hhh] | d.damage=1 d.ion=2 | [hhh] ⇒
jammingbeam | | a→d/0 [hh] | d.damage=0 d.jam=2 | [hh] ⇒
tractorbeam | | a→d/0 [hh] | d.damage=0 d.tractor=2 | [hh] ⇒
protonbombs | d @0,-190 | combat | d.damage=1 | @0,-190 ⇒ @0,-250
seismiccharges | d @200,-80 | rock@100,-80 combat | d.damage=1 obstacles=0 | rock@100,-80 ⇒
ionbombs | d @0,-190 | combat | d.ion=3 | @0,-190 ⇒ @0,-250
bombletgenerator | d @0,-190 | a:3F combat [hc] | d.damage=2 | @0,-190 ⇒ @0,-250
concussionbombs | d @0,-190 | combat | d.cards=1 d.strain=1 | @0,-190 ⇒ @0,-250
thermaldetonators | d @0,-190 | a:3F combat [f] | d.strain=1 | @0,-190 ⇒ @0,-250
electroprotonbomb | d @0,-280 | a:4F end combat [ff] | d.ion=2 d.shields=0 | @0,-280 ⇒ @0,-340
proximitymines | d @0,-100 | start [h] | d.damage=2 | @0,-100 ⇒ @150,-100
clustermines | d @0,-100 | start [h] | d.damage=1 | @0,-100 ⇒ @150,-100
connernets | d @0,-100 | start | d.damage=1 d.ion=3 | @0,-100 ⇒ @150,-100
trajectorysimulator | a +protonbombs | =done ={a}/upgrade1 =launch5 | deviceAt=0,236 | +protonbombs ⇒ +connernets
delayedfuses | a +protonbombs | =done ={a}/upgrade1 | fuses=1 | ={a}/upgrade1 ⇒
discordmissiles | d @300,0 | a+calculate combat | remotes=1 a.calculate=0 | a+calculate ⇒
buzzdroidswarm<discordmissiles | d @0,170 | a+calculate combat end | d.damage=1 | @0,170 ⇒ @300,0
`;
