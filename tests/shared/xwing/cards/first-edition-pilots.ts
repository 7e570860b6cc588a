export const FIRST_EDITION_PILOTS = `
t70xwing/poedameron | | a+focus a→d [ffb] | attack=hfb a.focus=1 | a+focus ⇒
poedameron-swx57 | d* | d+focus a→d [hh/ff] | defense=ef d.focus=1 | d+focus ⇒
blueace | | a:2F =boost/1T | a.heading=270
jesspava | f, g | a→d [bbb/hh] | attack=hhb | f, g ⇒ f @-200,0
wedgeantilles | | a→d | green=1 | a→d ⇒ d→a
biggsdarklighter | d*, e | combat | can:{e}=no can:{d}=yes | , e ⇒ , e @170,200; d* ⇒ d* @0,370 & , e ⇒ , e @0,290
jakefarrell | | a:2F =focus =boost/1F | a.did=focus,boost | =focus ⇒ =evade
corranhorn | | end combat | attacks=1 can:{d}=no | ⇒ d @0,400
mirandadoni | | a-shield a→d =moreDice | red=3 a.shields=2 | a→d ⇒ d→a
mirandadoni | | a-shield a→d =fewerDice | red=1 a.shields=4
norrawexley | | a>d a→d | attack=fbb a.locks= | a>d ⇒
lowhhrick | e*, d | e+reinforceFore a→d [hh] | defense=ebb e.reinforceFore=0 | e* ⇒ e* @200,200
zeborrelios | d* | d-shields a→d [hc/e] =damage/consolefire? | d.faceup= d.cards=1 | [hc/e] ⇒ [hh/e]
sheathipedeclassshuttle/fennrau | d* | a+focus a→d [fff] $focus? | d.stress=1 attack=fff a.focus=1 | a+focus ⇒ a+focus d+stress; d* ⇒ d* @0,200,90
rebel/scurrgh6bomber/captainnym | f +seismiccharges | f:turn ={f}/upgrade0 f:2F combat | devices=1 | ={f}/upgrade0 ⇒
captainrex | | a→d | d.conditions=1 | a→d ⇒ d→a
suppressivefire<captainrex | f | a→d d→f | red=2 | d→f ⇒ d→a; d→f ⇒ a.dies d→f
suppressivefire<captainrex | f | a→d end d→f | red=2 | end ⇒ end end
yt1300/hansolo | | a→d [hbb/ccc] | attack=ccc | a→d ⇒ d→a
yt1300/chewbacca | | a#consolefire | a.faceup= a.cards=1 | a#consolefire ⇒ a-card
yt1300/rey | d @0,220 | a→d [bbb/hh] | attack=hhb | @0,220 ⇒ @220,0
dashrendar | | rock@0,80 a:2F =focus | a.focus=1 | rock@0,80 ⇒
vcx100/kananjarrus | d* @0,220 | d+focus a→d | red=2 d.focus=0 | @0,220 ⇒ @0,320; d+focus ⇒
howlrunner | f*, a | a→d [bbb/h] | attack=hbb | f* ⇒ f* @-200,0
wampa | | a→d [cb/ee] | d.cards=1 d.shields=2 | [cb/ee] ⇒ [hb/ee]
omegaace | | a+focus a>d a→d | attack=cc | a>d ⇒
epsilonleader | f | a+stress f+stress combat | a.stress=0 f.stress=0 | a+stress f+stress ⇒ d+stress
zetaace | | a:2F =barrelRoll/left2 | a.x=-120
omegaleader | | a>d d+focus a→d [hh/ff] $focus? | defense=ff | a>d ⇒
omegaleader | | a>d d+focus d→a [fff] $focus? | attack=fff | a>d ⇒
quickdraw | | d→a [h] | attacks=2 | [h] ⇒
backdraft | d @0,-200,0 | a→d | attack=cbb | @0,-200,0 ⇒ @0,200
soontirfel | | a!stress | a.focus=1 | a!stress ⇒ a!evade
carnorjax | d @0,100 | d+focus a→d [hh/ff] $focus? | defense=ff | @0,100 ⇒ @0,200
carnorjax | d @60,180 | d:2F | can:focus=no | @60,180 ⇒ @60,380
tieadvanced/darthvader | | a:2F =focus =evade | a.did=focus,evade | a:2F ⇒ a:4K
theinquisitor | d @0,300 | a→d | red=3 green=2 | a→d ⇒ d→a
colonelvessery | f | f>d a→d | a.locks=d | f>d ⇒
countessryad | | a:3F | a.heading=180 a.stress=0 | a:3F ⇒ combat
whisper | | a→d [h] | a.focus=1 | [h] ⇒
imperial/firespray31/bobafett | | a:2B | a.heading=45 | a:2B ⇒ combat
imperial/firespray31/kathscarlet | d @0,220 | a→d [c/e] | d.stress=1 | [c/e] ⇒ [hc/e]
captainyorr | f | f!stress | a.stress=1 f.stress=0 | f!stress ⇒ a+stress a+stress a+stress f!stress; f ⇒ f @-300,0
rearadmiralchiraneau | d @0,220 | a→d [ffb] | attack=cfb | @0,220 ⇒ @0,320
captainoicunn | d @0,150 | a:2F | d.damage=1 | @0,150 ⇒ @0,350
protectoratestarfighter/fennrau | d @0,100 | a→d | red=5 | @0,100 ⇒ @0,200
protectoratestarfighter/fennrau | d @0,100 | d→a | green=4 | @0,100 ⇒ @0,200
jumpmaster5000/dengar | d @0,220 | d→a | attacks=2 | @0,220 ⇒ @0,-220,0
manaroo | f | a+focus a+evade a>d d>a combat | f.focus=1 f.evade=1 f.locks=d d.locks=f a.focus=0 | f ⇒ f @-250,0
scum/scurrgh6bomber/captainnym | a +seismiccharges, d @0,95 | a:turn ={a}/upgrade0 a:1F combat | a.damage=0 | ={a}/upgrade0 ⇒
scum/scurrgh6bomber/captainnym | a +proximitymines, d @0,-100,0 | a:2F =upgrade0 d→a [hh] | defense=eb | =upgrade0 ⇒
asajjventress | d @0,220 | combat | d.stress=1 | combat ⇒ a^left combat; @0,220 ⇒ @0,320
ketsuonyo | d @0,120 | combat | d.tractor=1 | combat ⇒ a^left combat; @0,120 ⇒ @0,220
ig88b | a +manglercannon, d @0,220 | a→d | attacks=2 | a→d ⇒ a→d [h]
ig88c | | a:2F =boost/1F | a.evade=1 | =boost/1F ⇒ =focus
yv666/bossk | d @0,220 | a→d [c] | d.damage=2 | [c] ⇒ [h]
scum/firespray31/bobafett | d @0,120 | a→d [bbbb/h] | attack=hbbb | @0,120 ⇒ @0,220
scum/firespray31/kathscarlet | d @0,-220,0 | a→d | red=4 | @0,-220,0 ⇒ @0,220
palobgodalhi | | d+evade combat | a.evade=1 d.evade=0 | ⇒ d @0,300
kavil | a +dorsalturret, d @200,0 | a→d/0 | red=3 | @200,0 ⇒ @0,200
`;
