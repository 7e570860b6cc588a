export const SHIP_ABILITIES = `
autothrusters | a alphasquadronpilot | a:2F =focus =boost/1F | a.did=focus,boost a.stress=1 | a:2F ⇒ a:4K
vectoredthrusters | | a:2F =focus =boost/1F | a.did=focus,boost a.stress=1 | a:2F ⇒ a:5K
refinedgyrostabilizers | | a:2F =focus =rotate | a.turret=rear a.stress=1 | a:2F ⇒ a:5K
intuitiveinterface | a +engineupgrade | a:2F =boost/1F =calculate | a.calculate=1 | =boost/1F ⇒ =focus
advanceddroidbrain | | a:2F =calculate | a.calculate=2 | =calculate ⇒ =evade
lockedsfoils | | a:2F =boost/1F | a.deplete=1 | =boost/1F ⇒ =focus
highstakes | | a:2F =boost/1F [h] | a.stress=0 | [h] ⇒ [f]
explosionwithwings | | a:2F =slam/2F =second/damage/hullbreach | a.cards=1 a.weaponsDisabled=0
versatileframe | | a:2F =boost/1F | a.did=boost | a:2F ⇒ a:4F
experimentalscanners | | a:2F =lock/{d} | a.locks=d | ⇒ d @0,300
experimentalscanners | d @0,200 | a:2F | can:lock/{d}=no
microthrusters | | a:2F =barrelRoll/left1-bentAhead | a.heading=45 | =barrelRoll/left1-bentAhead ⇒ =focus
spacetugtractorarray | d @0,220 | a:2F =ship | d.tractor=2 | @0,220 ⇒ @0,320
ship/sensitivecontrols | | =done =boost/1F | a.y=80 a.stress=1 | =done ⇒ a+stress =done
vectoredcannons | | =done =rotate | a.turret=rear a.stress=1 | =done ⇒ a+stress =done
pursuitthrusters | | =done =boost/1F | a.y=80 a.stress=0 | =done ⇒ a+stress =done
intuitivecontrols | a jedigeneral | =done =boost/1F | a.y=80 a.force=1 | =done ⇒ a+stress =done
adaptiveailerons | | a:2F | a.y=200 | a:2F ⇒ a+stress a:2F
controlledailerons | | a:2F | a.y=240 | a:2F ⇒ a+stress a:2F
fullthrottle | | a:3F | a.evade=1 | a:3F ⇒ a:2F
chissengineering | d @0,350 | a:3F =lock/{d} a→d | a.locks=d red=4 a.shields=3 | a:3F =lock/{d} ⇒ a+stress & @0,350 ⇒ @0,200
finetunedcontrols | a jediknight | a:2F =boost/1F | a.did=boost a.force=0 can:focus=yes | a:2F ⇒ a-force a:2F
finetunedthrusters | | a:2F =strain =barrelRoll/left | a.did=barrelRoll a.strain=1 | a:2F ⇒ a+deplete a+deplete a:2F
pinpointtractorarray | | a:2B =rotate/left | a.turret=left a.tractor=1 | a:2B ⇒ a+stress a:3T
modifiedfororganics | a kelrodoaiholdout | a:3T | a.stress=1 | a:3T ⇒ a:4F
notchedstabilizers | | rock@0,60 a:2F | a.damage=0 | rock@ ⇒ debris@
stygiumarray | | a+cloak =done =2F | a.evade=1 a.cloak=0 | a+cloak ⇒
stygiumarray | | a+evade end | a.cloak=1 | a+evade ⇒
nimblebomber | a +protonbombs | =done ={a}/upgrade0 =drop1B | deviceAt=35,-88 | =drop1B ⇒ =drop1
gyrocockpit | | a!stress | a.evade=1 a.charges=0 | a!stress ⇒ a-charge a!stress
gyrocockpit | a +protonbombs | =done ={a}/upgrade0 =drop1L | deviceAt=-76,0
heavyweaponturret | a zetasquadronsurvivor +homingmissiles, d @0,-200,0 | a>d a^rear combat | can:{d}/0=yes | a^rear ⇒
rotatingcannons | a +ioncannon, d @0,-200,0 | a^rear combat | can:{d}/0=yes | a^rear ⇒
linkedbattery | a +ioncannon, d @0,220 | a→d/0 | red=4 | a→d/0 ⇒ a→d
prioritizedweaponssystems | | a+weaponsDisabled a→d | attacks=1 a.strain=1 | a+weaponsDisabled ⇒
sensorblindspot | d @0,120 | a→d | red=3 | @0,120 ⇒ @0,220
sensorblindspot-defense | d @0,120 | d→a | green=1 | @0,120 ⇒ @0,220
advancedtargetingcomputer | | a>d a→d [hhb] | attack=chb | a>d ⇒
deadtorights | a cartelexecutioner, d @0,220 | d+focus a→d [hh/ff] $focus? | defense=ff | @0,220 ⇒ @60,220
concordiafaceoff | d* @0,100 | a→d [hh] | defense=ebb | @0,100 ⇒ @0,200
platedhull | d* | a→d [ccb] | attack=chb | a→d ⇒ d#hullbreach a→d
solo | d @0,220 | a→d [bbb/h] | attack=hbb a.charges=3 | ⇒ f
networkedcalculations | a tradefederationdrone, f | f+calculate a→d [ff] | attack=hf f.calculate=0 | , f ⇒ , f @-200,0; , f ⇒ , f +independentcalculations
networkedaim | f | a>d f>d a→d [bb/hh] | attack=hh a.locks=d | a>d f>d ⇒
bornforthis | e* @100,200, d | e+focus a→d [hh/ff] | defense=ee e.strain=1 e.focus=0 | e+focus ⇒ e+focus e+strain; @100,200 ⇒ @320,200
fireconvergence | f* @-100,0, a | a→d [bbb/hh] | attack=hhb | a→d ⇒ f^left a→d
hope | f | f.dies =focus | a.focus=1 | f ⇒ f @400,0
formedup | f academypilot | a+stress end | a.stress=0 | academypilot ⇒
riggedenergycells | d @0,100 | a-charge a-charge combat | a.status=destroyed d.damage=1 | a-charge a-charge ⇒ a-charge
tailgun | a +ghost, f zeborrelios, d @0,-220,0 | a→d/primary1 | red=3 | +ghost ⇒
lockedandloaded | a lothalrebel +ghost, f* zeborrelios, d @0,220, e @0,-220,0 | a→d | attacks=2 | , e @0,-220,0 ⇒
commsshuttle | a lothalrebel +ghost, f* ap5, g | a:turn * =coordinate/{g} =focus | g.focus=1 | +ghost ⇒
copilot | a freightercaptain +landosmillenniumfalcon, f* landocalrissian-escapecraft, d @0,220 | a→d [bb/hh] =attacking/pilot | attack=hh | +landosmillenniumfalcon ⇒
escapecraft | a trandoshanslaver +houndstooth, f* | =pass =pass? | f.status=docked | +houndstooth ⇒
pursuitcraft | a trandoshanslaver +houndstooth, f*, d @0,350 | a>d =done ={a}/deployShip =front =2F =pass | f.locks=d | a>d ⇒
hyperspacedockingring | f jediknight | a:3B | f.status=docked a.skill=4 a.flown=1BW
`;

export const SECOND_EDITION_PILOTS = `
pilot/lukeskywalker | d* | d-force a→d | d.force=2 | a→d ⇒ d→a
wedgeantilles | | a→d | green=1 | a→d ⇒ d→a
thanekyrell | | d-card a→d [fhb] =second/damage/hullbreach | d.faceup=hullbreach attack=hb | d-card ⇒
hortonsalm-swz106 | f @-80,200 | a→d [bb/h] | attack=hb | @-80,200 ⇒ @-200,200
sabinewren-tielnfighter | | a:turn * =boost/1F a:2F | a.y=200 | a:turn ⇒ a+stress a:turn
hansolo-modifiedyt1300lightfreighter | d @0,220 | rock@120,0 a>d a→d [bbb/hbb/hh] * $lock | attack=hhh | rock@120,0 ⇒
landocalrissian-modifiedyt1300lightfreighter | f | a:2F * ={f} =focus | f.focus=1 | a:2F ⇒ a:4F
keovenzee | | a-force a:2B | a.force=1 a.heading=315 a.flown=2VW | a-force ⇒
bodicavenj | f | d→f | attacks=2 a.deplete=1 | d→f ⇒ a+deplete d→f; d→f ⇒ d→a
maulermithel | d @0,100 | a→d | red=4 | @0,100 ⇒ @0,200
nightbeast | | a:2F | a.focus=1 | a:2F ⇒ a:4F
darthvader-battleofyavin | | a→d | attack=hb a.force=2 | a→d ⇒ d→a
fifthbrother | | a→d [h] | d.damage=2 a.force=0 | [h] ⇒; a→d ⇒ a-force a→d
captainjonus | f*, a +protontorpedoes | a>d a→d/0 [bbbb/ff] | attack=ffbb | a→d/0 ⇒ a→d; f* ⇒ f* @-200,0
majorrhymer | a +protontorpedoes, d @0,100 | a>d a→d/0 | red=4 | +protontorpedoes ⇒ +heavylasercannon
tomaxbren | a +elusive | a-charge a:2F =reload | a.charges=1 | =reload ⇒ =focus
vizier | f | a:turn ={a}/ship =1F =coordinate/{f} =focus a:2F | f.focus=1 can:focus=no | ={a}/ship =1F ⇒
sigma4-battleofyavin | | a:2F =barrelRoll/left =boost/1F | a.did=barrelRoll,boost a.charges=1 | =barrelRoll/left ⇒ =focus
sigma5-battleofyavin | | a→d [h] | a.evade=1 a.charges=1 | [h] ⇒
sigma6-battleofyavin | | a:3F =slam/3F | a.y=320 | a:3F ⇒ a:2F
sigma7-battleofyavin | d @0,100 | start | a.locks=d | @0,100 ⇒ @0,200
sunnybounder | | a→d [hh] | attack=hhh | [hh] ⇒ [hb]
sunnybounder | | a>d a→d [hb/h] $lock | attack=hhh
pilot/fennrau | d @0,100 | a→d | red=5 | @0,100 ⇒ @0,200
oldteroch | d @0,100 | d+focus d+evade combat | d.focus=0 d.evade=0 | @0,100 ⇒ @0,100,0
joyrekkoff | a +protontorpedoes | a→d | green=1 a.charges=1 | +protontorpedoes ⇒
palobgodalhi | | d+focus combat | a.focus=1 d.focus=0 | ⇒ d @0,300
pilot/landocalrissian | d @0,220 | a→d [bb/hh] | attack=hh a.stress=1 | a→d ⇒ a+stress a→d
landocalrissian-escapecraft | | a→d [bb/hh] | attack=hh a.stress=1 | a→d ⇒ a+stress a→d
bokatankryze | f, d @0,330 | a:2F | f.locks=d a.deplete=1 | @0,330 ⇒ @300,100
pilot/poedameron | | a:2F =focus =boost/1F | a.did=focus,boost a.stress=1 | a:2F ⇒ a-charge a:2F
poedameron-scavengedyt1300 | | rock@0,80 a:2F | a.damage=0 a.charges=1 | rock@0,80 ⇒ a-charge a-charge rock@0,80
poedameron-scavengedyt1300 | d @300,300 | a:turn =2F =boost =boost/1F | a.did=boost a.charges=0 a.stress=0 | a:turn ⇒ a-charge a:turn
lulolampar | | a+stress a→d | red=3 | a+stress ⇒
lulolampar | | a+stress d→a | green=2 | a+stress ⇒
pilot/niennunb | d @0,100 | a!stress | a.stress=0 | @0,100 ⇒ @0,200
elloasty | | a:3E | a.stress=0 | a:3E ⇒ a:4K
pilot/bb8 | | =done =boost/1F | a.y=80 a.stress=1 | =done ⇒ a+stress =done
coruskapellim | d @0,100 | d+evade combat | a.evade=1 d.evade=0 | @0,100 ⇒ @0,200
pilot/scorch | | a→d | red=3 a.stress=1 | a→d ⇒ a+stress a→d
longshot | d @0,300 | a→d | red=3 | @0,300 ⇒ @0,200
quickdraw | | d→a [h] ={d} | attacks=2 a.charges=0 | [h] ⇒
commandermalarus | | a→d [ff] | attack=hh a.stress=1 | a→d ⇒ a-charge a-charge a→d
kyloren-tiewiwhispermodifiedinterceptor | | d-card =second/damage/hullbreach | d.faceup=hullbreach a.force=2 | ⇒ d @60,200
scorch-tiesebomber | f*, a | a→d [hhb] | d.damage=1 d.strain=1 | f* ⇒ f* @-200,0
whirlwind | e | a+jam combat | a.jam=0 a.focus=2 | a+jam ⇒ & e ⇒ d @0,200,0
lingaava | f epsilonsquadroncadet | | a.conditions=1 f.conditions=1 y.conditions=0
primedforspeed<lingaava | | a:2F =slam/2F | a.weaponsDisabled=0 a.damage=1 a.y=240 | =slam/2F ⇒ =focus
pilot/ahsokatano | f @-70,120 | f+stress a:2F * ={f} =focus | f.focus=1 a.force=1 | f+stress ⇒ a-force a-force f+stress
pilot/yoda | f lukeskywalker | f→d [f] $force | f.force=2 a.force=2 | $force ⇒
shaakti | f | a+focus f+evade end | a.focus=1 f.evade=1 | a+focus f+evade ⇒ d+focus
anakinskywalker-eta2actis | d @70,240 | a+strain a:5F | a.strain=0 a.force=2 | @70,240 ⇒ @300,300
hawk | f @-90,-100 | f:3F end | f.strain=1 | f:3F ⇒ f:2F
slider | | a:2B | a.heading=315 a.charges=0 | a:2B ⇒ a-charge a:2B
killer | | d-card d-card a→d | red=3 a.deplete=1 | d-card d-card ⇒ d-card
pilot/boost | | a:2F =pass =boost/1F | a.y=200 | a:2F ⇒ a:4F
matchstick | | a+stress d>a a→d [bb/hh] | attack=hh | a+stress d>a ⇒
wolffe-siegeofcoruscant | d @0,210 | a→d [bbb/h] | attack=hbb a.charges=0 | a→d ⇒ a-charge a→d
wolffe-siegeofcoruscant | d @0,-210,0 | a-charge a→d/primary1 | red=3 a.charges=1 | a-charge ⇒
jag-siegeofcoruscant | f | f→d | a.locks=d | f→d ⇒ a+strain f→d; f ⇒ f @0,90
kickback-siegeofcoruscant | d @0,300 | a:2F =barrelRoll/left =lock/{d} | a.locks=d a.strain=0 a.stress=1 | =barrelRoll/left ⇒ =focus
kickback-siegeofcoruscant | d @0,300 | a:2F =barrelRoll/left =lock/{d}/pilot | a.locks=d a.strain=1 a.stress=0
axe-siegeofcoruscant | f jag-siegeofcoruscant | a→d | f.locks=d | jag-siegeofcoruscant ⇒
klick | f, d @-90,100 | a>d d→f | red=3 a.charges=0 | a>d ⇒
contrail | d @0,440 | d:2F a:2F a→d [hh/ff] | defense=fb | d:2F ⇒ d:1B
oddball-nimbusclassvwing | d @0,0, a @0,60 | a:4K | a.locks=d | a:4K ⇒ a:3F
generalgrievous | d @0,200,0 | a→d [bbb/hh] | attack=hhb | @0,200,0 ⇒ @0,200
jangofett | d @0,440 | d:3F a:1F a→d [hh/ff] | defense=fb | d:3F ⇒ d:2F
sunfac | | d+tractor a→d | red=4 | d+tractor ⇒
durge-separatistalliance | | a#hullbreach a-card a-card a-card a-card =second/damage/directhit =second/damage/stunnedpilot | a.status=flying a.cards=3 a.faceup= | a#hullbreach ⇒ a-charge a#hullbreach
dfs311 | f | a+calculate combat | f.calculate=1 a.calculate=0 | a+calculate ⇒
dfs081 | e*, d | d+calculate a→d [ccb] | attack=hhb d.calculate=0 | e* ⇒ e* @200,200
dist81-siegeofcoruscant | | a→d [hbb/hh] | attack=hhh a.deplete=2 | [hbb/hh] ⇒ [hhh]
`;
