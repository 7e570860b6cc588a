export const FIRST_EDITION_UPGRADES = `
veteraninstincts | | | a.skill=7
adaptability | | =skillUp | a.skill=6
adaptability | | =skillDown | a.skill=4
pushthelimit | a academypilot | a:2F =focus =evade | a.did=focus,evade a.stress=1 | a:2F ⇒ a:4K
attannimindlink | f +attannimindlink | a!focus | f.focus=1 a.focus=1 | a!focus ⇒ a!evade; a!focus ⇒ f+focus a!focus; f +attannimindlink ⇒ f
crackshot | | a→d [h/e] | d.damage=1 a.discarded=1 | [h/e] ⇒ [h]; ⇒ a outerrimsmuggler, d @220,0
expertise | | a→d [ffb] | attack=hhb | a→d ⇒ a+stress a→d
upgrade/predator | | a→d [bbb/hh] | attack=hbb | a→d ⇒ d→a
upgrade/predator | d ~2 | a→d [bbb/hh] | attack=hhb
juke | | a+evade a→d [hh/ee] | defense=ef | a+evade ⇒
deadeye | a +protontorpedoes | a+focus a→d/1/upgrade0 | red=4 a.focus=0 | a+focus ⇒
lonewolf | | a→d [bbb/h] | attack=hbb | ⇒ f
trickshot | | rock@0,100 a→d | red=4 | rock@0,100 ⇒
intensity | a academypilot | a:2F =barrelRoll/left =evade | a.evade=1 a.flipped=1 | =barrelRoll/left ⇒ =focus
intensity | | a.flip a+focus end | a.flipped=0 | a+focus ⇒
drawtheirfire | e*, d | a→d [ch] | d.damage=1 e.damage=1 | [ch] ⇒ [hh]; e* ⇒ e* @200,200
selflessness | e*, d | a→d [chh] | d.damage=1 e.damage=2 | [chh] ⇒ [c]; e* ⇒ e* @200,200
snapshot | d @0,220 | a+focus d:2F [hf] $focus? | d.damage=1 red=2 | @0,220 ⇒ @0,320
wired | | a+stress a→d [ffb/hh] | attack=hhb | a+stress ⇒
fearlessness | d @0,100 | a→d | attack=hbbbb | @0,100 ⇒ @0,200; @0,100 ⇒ @0,100,0
ascoretosettle | e | a→d [ffb] | attack=cfb | a→d ⇒ a→e
adebttopay<ascoretosettle | f | d→a [ffb] | attack=cfb | d→a ⇒ d→f
rage | d @0,320 | a:2F =upgrade0 a→d [bbb/hhh] | attack=hhh a.stress=2 a.focus=1 | =upgrade0 ⇒ =focus
c3po | d* | a→d [hh] =0 | defense=ebb | [hh] ⇒ [hh/eb]
emperorpalpatine | f*, a | a→d =critResult | attack=cbb | a→d =critResult ⇒ a→d =pass =pass
emperorpalpatine | f*, a | rock@0,60 a:2F [h] | a.damage=0 | rock@0,60 ⇒
k4securitydroid | d @0,300 | a:1F | a.locks=d | a:1F ⇒ a:3F
upgrade/rey | | a+focus end combat | a.focus=1 | a+focus ⇒
gunner | | a→d | attacks=2 | a→d ⇒ a→d [h]
reconspecialist | d @0,300 | a:2F =focus | a.focus=2 | =focus ⇒ =lock
tactician | | a→d | d.stress=1 | ⇒ d @0,100
sabinewren | f +seismiccharges, d @-90,-150 | f:turn ={f}/upgrade0 f:3F combat | d.damage=2 | @-90,-150 ⇒ @-90,-250
upgrade/kananjarrus | f | f+stress f:3F | f.stress=0 | f ⇒ f @-250,100
upgrade/dengar | | a→d [bbb/hh] | attack=hbb | a→d ⇒ d→a
upgrade/dengar | d wesjanson | a→d [bbb/hh] | attack=hhb
finn | | a→d | attack=bbbb | ⇒ a outerrimsmuggler, d @220,0
intelligenceagent | | start | acted=1 | ⇒ d @0,300
lattsrazzi | d* | a+stress a→d [hh] | defense=ebb a.stress=0 | a+stress ⇒
4lom | | d+focus a→d [hh/ff] $focus? | a.ion=1 defense=ff | d+focus ⇒
zuckuss | | a→d [hh/ee/bb] | defense=bb a.stress=2 | a→d ⇒ a+stress a→d
chopper | | a+stress a:3F =focus | a.focus=1 a.damage=1 | a+stress ⇒
upgrade/bobafett | d +r2d2 | d-shields a→d [c] =damage/consolefire | d.discarded=1 a.discarded=1 | [c] ⇒ [h]
hotshotcopilot | | d+focus a→d | d.focus=0 | ⇒ a +manglercannon & a→d ⇒ a→d/1
hotshotcopilot | | d+focus d→a | d.focus=0
wookieecommandos | | a→d [ffb/hh] | attack=hhb | [ffb/hh] ⇒ [bbb/hh]
herasyndulla | | a+stress a:4K | a.stress=2 | a+stress ⇒
rebelcaptive | e | d→a e→a | d.stress=1 e.stress=0 | d→a e→a ⇒ a→d
kyloren | d @0,300 | a:1F =upgrade0 | d.conditions=1 | @0,300 ⇒ @300,400
illshowyouthedarkside<kyloren | d @0,300 | a:1F =upgrade0 =damage/damagedcockpit a→d [c] | d.faceup=damagedcockpit d.shields=2 | [c] ⇒ [h]
janors | f | f!focus | f.evade=1 f.focus=0 | f!focus ⇒ f!stress
upgrade/darthvader | | a→d | a.damage=2 d.damage=1 | a→d ⇒ d→a
kylekatarn | | a+stress a:1F | a.focus=1 | a+stress ⇒
inspiringrecruit | f | f+stress f+stress f:1F | f.stress=0 | f ⇒ f @-300,100
ezrabridger | | a+stress a→d [ffb] | attack=cfb | a+stress ⇒
ysanneisard | | a-shields a-card combat | a.evade=1 | a-card ⇒; a-shields ⇒
agentkallus | e | a→d [ffb] | attack=hfb | a→d ⇒ a→e
maul | | a→d [hbb/hh] | attack=hhh a.stress=1 | a→d ⇒ a+stress a→d & [hbb/hh] ⇒
bb8 | | a:turn * =barrelRoll/left a:1F | a.x=-80 | a:turn ⇒ a+stress a:turn
r5x3 | | rock@0,60 a:2F =focus | a.focus=1 a.discarded=1
r2d2 | | a-shield a:1F | a.shields=2 | a:1F ⇒ a:3F
r2astromech | | a+stress a:2T | a.stress=0 | a:2T ⇒ a:3F
r3a2 | | a→d | a.stress=1 d.stress=1 | ⇒ a outerrimsmuggler, d @220,0
r4d6 | d* | a→d [hhh] | d.damage=2 d.stress=1 | [hhh] ⇒ [hhb]
r5p9 | | a-shield a+focus end | a.shields=2 | a+focus ⇒
flightassistastromech | | a:2F =boost/1F | a.did=boost | ⇒ d @0,300; a:2F ⇒ rock@0,60 a:2F
flightassistastromech | a +dorsalturret, d @150,0 | combat | can:{d}/1=no | @150,0 ⇒ @0,150
m9g8 | f | a>f f→d [bbb/h] | attack=hbb | a>f ⇒
m9g8 | | a>d d→a [hbb/b] | attack=bbb | a>d ⇒
unhingedastromech | | a+stress a:3T | a.stress=0 | a:3T ⇒ a:2T
r4agromech | | a+focus a→d [f] $focus | a.locks=d | $focus ⇒
genius | a +seismiccharges, d @0,-250 | a:3F combat | a.damage=1 a.discarded=1 | @0,-250 ⇒ @0,170
overclockedr4 | | a+focus a→d [f] $focus | a.focus=1 a.stress=1 | $focus ⇒
r5p8 | | d→a [b/b/c] | d.damage=1 a.damage=1 | [b/b/c] ⇒ [b/b/f]
firecontrolsystem | | a→d | a.locks=d | a→d ⇒ d→a
advtargetingcomputer | | a>d a→d * $lock? | attack=cbbb a.locks=d | a>d ⇒
advancedsensors | | a:turn * =focus a:4K | a.focus=1 a.stress=1 | a:turn ⇒ a+stress a:turn
accuracycorrector | | a+focus a→d [fff] | attack=hh | a→d ⇒ d→a
collisiondetector | a academypilot | rock@-80,120 a:2F =barrelRoll/left [c] | a.x=-80 a.damage=0 | rock@-80,120 ⇒
sensorjammer | d* | a→d [hhb] | attack=hfb | [hhb] ⇒ [cbb]
trajectorysimulator | a +seismiccharges, d @300,300 ~9 | a:turn ={a}/upgrade1 =launch5 | deviceAt=0,236 | +seismiccharges ⇒ +proximitymines
weaponsguidance | | a+focus a→d | attack=hbb | a+focus ⇒
commrelay | | a!evade a!evade end | a.evade=1 | a!evade a!evade ⇒ a!focus
advancedoptics | | a!focus a!focus end | a.focus=1 | a!focus a!focus ⇒ a!evade
patternanalyzer | | a:4K =focus | a.focus=1 a.stress=1 | a:4K ⇒ a:2F
primedthrusters | a academypilot | a+stress a:4F =barrelRoll/left | a.did=barrelRoll | a+stress ⇒ a+stress a+stress a+stress; =barrelRoll/left ⇒ =focus
sensorcluster | d* | d+focus a→d [hh] | defense=eb | d+focus ⇒
glitterstim | | a→d [ffb] | attack=hhb | a→d ⇒ end a→d
inertialdampeners | | a:3F | a.y=0 a.stress=1 a.discarded=1
feedbackarray | d @0,100 | combat | d.damage=1 a.damage=1 a.ion=1 can:{d}=no | @0,100 ⇒ @0,200
blackmarketslicertools | d @0,300 | d+stress a:2F =upgrade0 [h] | d.cards=1 d.stress=0 | d+stress ⇒; [h] ⇒ [f]
scavengercrane | a +protontorpedoes | a-second d.dies [h] | a.discarded=0 | ⇒ d @0,300
riggedcargochute | d @0,60 | a:3F =upgrade0 [c] | obstacles=1 d.stress=1 d.damage=1
burnoutslam | | a:2F =slam/2F | a.y=240 a.discarded=1 | =slam/2F ⇒ =focus
engineupgrade | | a:2F =boost/1F | a.y=200
vectoredthrusters | | a:2F =barrelRoll/left | a.x=-80
hullupgrade | | a-card a-card a-card | a.status=flying
shieldupgrade | | a→d d→a [b/b/hhh] | a.cards=0
autothrusters | d* @0,300 | a→d [hh] | defense=ebb | @0,300 ⇒ @0,200
autothrusters | a outerrimsmuggler, d* @220,0 | a→d [hh] | defense=eb
guidancechips | a +homingmissiles | a>d a→d/1 | attack=cbbb | a→d/1 ⇒ a→d
integratedastromech | a +r2d2 | a-card | a.cards=0 a.discarded=1 | +r2d2 ⇒
lightweightframe | d* | a→d | green=3 | ⇒ a academypilot
stealthdevice | d* | a→d [h] | green=3 d.discarded=1 | [h] ⇒
twinionenginemkii | | a+stress a:3B | a.stress=0 | a:3B ⇒ a:3T
longrangescanners | | a:1F =lock/{d} | a.locks=d | ⇒ d @0,380
longrangescanners | d @0,200 | a:1F | can:lock/{d}=no
countermeasures | | d>a combat | a.agility=3 d.locks= | combat ⇒ start
advancedslam | a wardensquadronpilot | a:2F =slam/2F =focus | a.did=slam,focus | a:2F ⇒ rock@0,180 a:2F
advancedcloakingdevice | | a→d | a.cloak=1 | a→d ⇒ a+stress a→d
antipursuitlasers | d @0,130 | d:2F [h] | d.damage=1 | @0,130 ⇒ @0,230; [h] ⇒ [f]
tacticaljammer | e* @0,110, d @0,220 | a→d | green=3 | @0,110 ⇒ @90,110
experimentalinterface | a +rage | a:2F =focus =upgrade1 | a.focus=2 a.stress=3 | +rage ⇒
gyroscopictargeting | a shadowporthunter | a:3F end | a.turret=right | a:3F ⇒ a:2F
millenniumfalcon | | a:2F =evade | a.evade=1
punishingone | | a→d | red=4
tiex7 | | a:3F | a.evade=1 | a:3F ⇒ a:2F; a:3F ⇒ rock@0,60 a:3F
tiev1 | d @0,300 | a:2F =lock/{d} | a.evade=1 | =lock/{d} ⇒ =focus
tied | a +ioncannon | a→d/1 | attacks=2 | +ioncannon ⇒ +manglercannon; a→d/1 ⇒ a→d
specialopstraining | a zetaspecialist | a→d | red=3 | ⇒ d @0,-200,0
specialopstraining | a zetaspecialist, e @0,-200,0 | a→d =pass | attacks=2 | , e @0,-200,0 ⇒
allianceoverhaul | a thanekyrell | a→d | red=3 | ⇒ d @0,-200,0
allianceoverhaul | a thanekyrell, d @0,-200,0 | a→d [ff] | attack=cf
concorddawnprotector | d* @0,100 | a→d [hh] | defense=ebb | @0,100 ⇒ @0,200; @0,100 ⇒ @0,100,0
outrider | a wildspacefringer +manglercannon, d @220,0 | combat | can:{d}/1=yes | +manglercannon ⇒ +r2d2
ig2000 | a ig88a, f* ig88c @-200,0, a +ig2000 | a:2F =boost/1F ={a}/pilot | a.evade=1 | a +ig2000 ⇒ a
ghost | a lothalrebel, f zeborrelios +phantom | a:2F =2F | f.y=20 f.heading=180 | +phantom ⇒
phantom | a lothalrebel +ghost, f* zeborrelios, d @0,-220,0 | a→d/primary1 | red=4 | +ghost ⇒
phantom | a lothalrebel +ghost +dorsalturret, f* zeborrelios, d @0,220 | a→d/1 end | attacks=2 | +dorsalturret ⇒
blackone | a bluesquadronnovice | d>a a:2F =boost/1F | d.locks= | =boost/1F ⇒ =focus
btla4ywing | a +dorsalturret | a→d | attacks=2 | a→d ⇒ a→d/1
shadowcaster | a shadowporthunter, d @0,220 | a→d [h] | d.tractor=1 | [h] ⇒; a→d ⇒ a^left a→d
millenniumfalcon-swx57 | | a:3N | a.heading=225 a.stress=1 | a:3N ⇒ a:2N
dauntless | d @0,130 | a:2F =focus | a.focus=1 a.stress=1 | @0,130 ⇒ @0,330
adaptiveailerons | | a:2F | a.y=200 | a:2F ⇒ a+stress a:2F
moldycrow | | a+focus a+focus end | a.focus=2 | a+focus a+focus ⇒ a+evade
starvipermkii | a academypilot | a:2F =barrelRoll/left1-bentAhead | a.heading=45 | =barrelRoll/left1-bentAhead ⇒ =focus
extramunitions | a +homingmissiles | a>d a→d/1 | a.discarded=0 | +homingmissiles ⇒ +manglercannon
protontorpedoes | | a>d a→d/0 [ffbb] | attack=cfbb | a→d/0 ⇒ a→d
plasmatorpedoes | | a>d a→d/0 [h] | d.shields=0 | [h] ⇒
concussionmissiles | | a>d a→d/0 | attack=hbbb | a→d/0 ⇒ a→d
clustermissiles | | a>d a→d/0 [h/b/h] | attacks=2 d.damage=2 | a→d/0 ⇒ a→d
homingmissiles | | a>d d+evade a→d/0 [h] $evade? | d.damage=1 | a→d/0 ⇒ a→d
harpoonmissiles | | a>d a→d/0 [h] | d.conditions=1 | [h] ⇒
harpooned<harpoonmissiles | f, e | a>d a→d/0 f→d [h/b/c] | d.cards=1 e.damage=1 d.conditions=0 | [h/b/c] ⇒ [b/b/c]
harpooned<harpoonmissiles | e | a>d a→d/0 [h] d.dies | e.damage=1 | e ⇒ e @200,200
harpooned<harpoonmissiles | d @0,300 | a>d a→d/0 [h/b/h] end d:1F =condition/harpooned | d.damage=2 d.conditions=0
cruisemissiles | d @0,400 | a>d a:3F a→d/0 | red=4 | a→d/0 ⇒ a→d
protonrockets | d @0,100 | a+focus a→d/0 | red=4 | a→d/0 ⇒ a→d
xx23sthreadtracers | f | a+focus a→d/0 [h] | a.locks=d f.locks=d d.damage=0 | [h] ⇒
heavylasercannon | | a→d/0 [ccbb] | attack=hhbb | a→d/0 ⇒ a→d
manglercannon | | a→d/0 [hhb] | attack=chb | a→d/0 ⇒ a→d
ioncannon | | a→d/0 [hh] | d.damage=1 d.ion=1 | [hh] ⇒
tractorbeam | | a→d/0 [hh] | d.damage=0 d.tractor=1 | [hh] ⇒
jammingbeam | | a→d/0 [hh] | d.damage=0 d.jam=1 | [hh] ⇒
blasterturret | d @200,0 | a+focus a→d/0 | red=3 a.focus=0 | a+focus ⇒
ioncannonturret | d @200,0 | a→d/0 [hh] | d.damage=1 d.ion=1 | [hh] ⇒
twinlaserturret | d @200,0 | a→d/0 [hhh/b/ch] | attacks=2 d.damage=2 | @200,0 ⇒ @100,0
autoblasterturret | d @100,0 | a→d/0 [hc/ee] | d.damage=1 | [hc/ee] ⇒ [cc/ee]
dorsalturret | d @100,0 | a→d/0 | red=3 | @100,0 ⇒ @200,0
seismiccharges | d @0,-150 | a:3F combat | d.damage=1 | @0,-150 ⇒ @0,-250
protonbombs | d @0,-150 | a:3F combat | d.cards=1 | @0,-150 ⇒ @0,-250
ionbombs | d @0,-150 | a:3F combat | d.ion=2 | @0,-150 ⇒ @0,-250
thermaldetonators | d @0,-150 | a:3F combat | d.damage=1 d.stress=1 | @0,-150 ⇒ @0,-250
bombletgenerator | d @0,-150 | a:3F combat [hh] | d.damage=2 a.discarded=0 | @0,-150 ⇒ @0,-250
proximitymines | d @0,60 | a:3F =upgrade0 [hh] | d.damage=2 | @0,60 ⇒ @150,60
clustermines | d @0,60 | a:3F =upgrade0 [hb] | d.damage=1 | @0,60 ⇒ @150,60
connernet | d @0,60 | a:3F =upgrade0 | d.damage=1 d.ion=2 | @0,60 ⇒ @150,60
`;

/** The cards that only the original core set's deck has. */
export const ORIGINAL_DAMAGE_CARDS = `
original-blindedpilot | | a#original-blindedpilot a→d | red=0 a.faceup= | a→d ⇒ a→d end a→d
injuredpilot | a wedgeantilles +veteraninstincts | a#injuredpilot a→d | green=2 a.skill=5 | wedgeantilles +veteraninstincts ⇒ +r2d2
original-stunnedpilot | d @0,130 | a#original-stunnedpilot a:2F | a.shields=1 | @0,130 ⇒ @0,330
original-damagedsensorarray | a +rage | a#original-damagedsensorarray a:2F | can:focus=no can:upgrade0=yes
minorexplosion | | a#minorexplosion [h] | a.shields=1 a.faceup= | [h] ⇒ [c]
minorhullbreach | | a#minorhullbreach a:4K [h] | a.shields=1 | a:4K ⇒ a:2F
munitionsfailure | a +r2d2 +protontorpedoes | a#munitionsfailure | a.discarded=1 a.faceup= | +protontorpedoes ⇒
original-structuraldamage | | a#original-structuraldamage a:2F =damage [c] | a.agility=1 | [c] ⇒ [h]
weaponmalfunction | a +manglercannon | a#weaponmalfunction a→d | red=2 | a→d ⇒ a→d/0
`;
