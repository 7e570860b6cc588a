import assert from 'node:assert/strict';
import { cardCase, FAR_AWAY } from '../harness/case';

const triesFocus = (game) => game.ifOpen(() => game.spend('focus'));

cardCase('Poe Dameron turns one focus result into a hit and keeps his token', {
  card: 'pilot/rebel/t70xwing/poedameron',
  ships: { red: { pilot: 'poedameron', tokens: { focus: 1 } } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank', red: { focus: 1 } },
  notWhen: { 'he has no focus token': { ships: { red: { tokens: {} } } } },
});

cardCase('Poe Dameron turns one focus result into an evade and keeps his token', {
  card: 'pilot/rebel/t70xwing/poedameron',
  ships: { blue: { pilot: 'poedameron', tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade focus', blue: { focus: 1 } },
  notWhen: { 'he has no focus token': { ships: { blue: { tokens: {} } } } },
});

cardCase('Poe Dameron of skill 9 turns one focus result into an evade', {
  card: 'pilot/rebel/t70xwing/poedameron-swx57',
  ships: { blue: { pilot: 'poedameron-swx57', tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade focus', blue: { focus: 1 } },
  notWhen: { 'he has no focus token': { ships: { blue: { tokens: {} } } } },
});

cardCase('Poe Dameron of skill 9 turns one focus result into a hit', {
  card: 'pilot/rebel/t70xwing/poedameron-swx57',
  ships: { red: { pilot: 'poedameron-swx57', tokens: { focus: 1 } } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank', red: { focus: 1 } },
  notWhen: { 'he has no focus token': { ships: { red: { tokens: {} } } } },
});

cardCase('Blue Ace boosts along a turn template', {
  card: 'pilot/rebel/t70xwing/blueace',
  ships: { red: { pilot: 'blueace' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1T')),
  expect: { red: { heading: 270 } },
  butWhen: {
    'he barrel rolls': {
      ships: { red: { actions: { barrelRoll: 'white' } } },
      play: (game) => game.fly('red', '2F'),
      expect: { open: { 'boost/1Y': true, 'barrelRoll/left': true, 'barrelRoll/1T': false } },
    },
  },
});

cardCase('Jess Pava rerolls an attack die for each friend beside her', {
  card: 'pilot/rebel/t70xwing/jesspava',
  ships: { red: { pilot: 'jesspava' }, red2: {}, red3: {} },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'no friend is at range 1': { ships: { red2: { at: [-200, 0] }, red3: null } } },
});

cardCase('Jess Pava rerolls one defense die with one friend beside her', {
  card: 'pilot/rebel/t70xwing/jesspava',
  ships: { blue: { pilot: 'jesspava' }, blue2: {} },
  rolls: ['hit hit', 'blank', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
  notWhen: { 'the friend is at range 2': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('Wedge Antilles takes a defense die from his target', {
  card: 'pilot/rebel/xwing/wedgeantilles',
  ships: { red: { pilot: 'wedgeantilles' }, red2: {}, blue2: {} },
  play(game) {
    game.attack('red', 'blue');
    assert.equal(game.match.ship('blue2').stats.agility, 2, 'A bystander lost agility during the attack');
  },
  expect: { defenseDice: 1 },
  notWhen: { 'his friend attacks': { play: (game) => game.attack('red2', 'blue') } },
});

cardCase('Biggs Darklighter draws the fire from a friend beside him', {
  card: 'pilot/rebel/xwing/biggsdarklighter',
  ships: { blue: { pilot: 'biggsdarklighter' }, blue2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue2}': false, '{blue}': true } },
  butWhen: {
    'the friend is at range 2': { ships: { blue2: { at: [170, 200] } }, expect: { open: { '{blue2}': true } } },
    'the attacker cannot reach him': {
      ships: { blue: { at: [0, 370] }, blue2: { at: [0, 290] } },
      expect: { open: { '{blue2}': true } },
    },
    'he did so in an earlier round': {
      play: (game) => game.toNextRound().toPhase('combat'),
      expect: { open: { '{blue2}': true } },
    },
  },
});

cardCase('Jake Farrell boosts after he gets a focus token', {
  card: 'pilot/rebel/awing/jakefarrell',
  ships: { red: { pilot: 'jakefarrell' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['focus', 'boost'] } },
  notWhen: {
    'it is an evade token': {
      play: (game) =>
        game
          .fly('red', '2F')
          .choose('evade')
          .byCard((card) => card.choose('boost/1F')),
    },
  },
});

cardCase('Corran Horn attacks in the End phase and sits out the next round', {
  card: 'pilot/rebel/ewing/corranhorn',
  ships: { red: { pilot: 'corranhorn' } },
  play: (game) => game.toNextRound().toPhase('combat'),
  expect: { attacks: 1, open: { '{blue}': false } },
  notWhen: { 'no enemy is in range': { ships: { blue: { at: [0, 400] } } } },
  butWhen: {
    'that round is over too': {
      play: (game) => game.toNextRound().toNextRound().toPhase('combat'),
      expect: { attacks: 1, open: { '{blue}': true } },
    },
  },
});

cardCase('Miranda Doni trades a shield for an attack die', {
  card: 'pilot/rebel/kwing/mirandadoni',
  ships: { red: { pilot: 'mirandadoni', shieldsLost: 1 } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('moreDice')),
  expect: { attackDice: 3, red: { shields: 2 } },
  notWhen: { 'she defends': { play: (game) => game.attack('blue', 'red').byCard((card) => card.choose('moreDice')) } },
  butWhen: {
    'it is her second attack of the round': {
      ships: { red: { upgrades: ['twinlaserturret'] } },
      play: (game) => game.attack('red', 'blue', '0').choose('moreDice'),
      expect: { attacks: 2, attackDice: 3, red: { shields: 2 } },
    },
  },
});

cardCase('Miranda Doni trades an attack die for a shield', {
  card: 'pilot/rebel/kwing/mirandadoni',
  ships: { red: { pilot: 'mirandadoni', shieldsLost: 1 } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('fewerDice')),
  expect: { attackDice: 1, red: { shields: 4 } },
});

cardCase('Norra Wexley spends her lock to add a focus result to her attack', {
  card: 'pilot/rebel/arc170/norrawexley',
  ships: { red: { pilot: 'norrawexley', locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'focus blank blank', red: { locks: [] } },
  notWhen: { 'she has no lock': { ships: { red: { locks: [] } } } },
});

cardCase('Norra Wexley spends her lock to add a focus result to her defense', {
  card: 'pilot/rebel/arc170/norrawexley',
  ships: { blue: { pilot: 'norrawexley', locks: ['red'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'focus blank', blue: { locks: [] } },
  notWhen: { 'her lock is on another ship': { ships: { red2: {}, blue: { locks: ['red2'] } } } },
});

cardCase('Lowhhrick spends a fore reinforce token to give a friend an evade', {
  card: 'pilot/rebel/auzituckgunship/lowhhrick',
  ships: { blue2: { pilot: 'lowhhrick', tokens: { reinforceFore: 1 } } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank', blue2: { reinforceFore: 0 } },
  notWhen: { 'the friend is at range 2': { ships: { blue2: { at: [200, 200] } } } },
  butWhen: {
    'he has both tokens, of which only one counts': {
      ships: { blue2: { tokens: { reinforceFore: 1, reinforceAft: 1 } } },
      expect: { defense: 'evade blank blank' },
    },
  },
});

cardCase('Lowhhrick spends an aft reinforce token to give a friend an evade', {
  card: 'pilot/rebel/auzituckgunship/lowhhrick',
  ships: { blue2: { pilot: 'lowhhrick', tokens: { reinforceAft: 1 } } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank', blue2: { reinforceAft: 0 } },
  notWhen: { 'the friend is at range 2': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('Zeb Orrelios cancels the crit and takes the hit', {
  card: 'pilot/rebel/attackshuttle/zeborrelios',
  ships: { blue: { pilot: 'attackshuttle/zeborrelios', shieldsLost: 2 } },
  rolls: ['hit crit', 'evade'],
  play(game) {
    game.attack('red', 'blue');
    game.ifOpen(() => game.choose('damage/consolefire'));
  },
  expect: { blue: { faceup: [], cards: 1 } },
  notWhen: { 'there is no crit': { rolls: ['hit hit', 'evade'] } },
});

cardCase('Fenn Rau takes a stress token to keep an enemy from spending tokens on its attack', {
  card: 'pilot/rebel/sheathipedeclassshuttle/fennrau',
  ships: { red: { tokens: { focus: 1 } }, blue: { pilot: 'sheathipedeclassshuttle/fennrau' } },
  rolls: ['focus focus focus'],
  play: (game) => triesFocus(game.attack('red', 'blue')),
  expect: { blue: { stress: 1 }, attack: 'focus focus focus', red: { focus: 1 } },
  notWhen: {
    'he is stressed': { ships: { blue: { tokens: { stress: 1 } } } },
    'the enemy is outside his arcs': { ships: { blue: { at: [0, 200, 90] } } },
  },
  butWhen: {
    'a modification costs no token': {
      ships: { red: { pilot: 'poedameron' } },
      play: (game) => game.attack('red', 'blue').spend('pilot'),
      expect: { attack: 'hit focus focus', blue: { stress: 1 } },
    },
    'the defender spends a token': {
      ships: { blue: { tokens: { evade: 1 } } },
      rolls: ['hit'],
      play: (game) => game.attack('red', 'blue').spend('evade'),
      expect: { defense: 'evade blank blank', blue: { stress: 1 } },
    },
  },
});

cardCase('Captain Nym keeps a friend’s bomb from going off', {
  card: 'pilot/rebel/scurrgh6bomber/captainnym',
  ships: { red: { pilot: 'rebel/scurrgh6bomber/captainnym' }, red2: { upgrades: ['seismiccharges'] } },
  play: (game) => game.toTurnOf('red2').choose('{red2}/upgrade0').fly('red2', '2F').toPhase('combat'),
  expect: { devices: 1 },
  notWhen: {
    'the bomb is an enemy’s': {
      ships: { blue: { upgrades: ['seismiccharges'] } },
      play: (game) => game.toTurnOf('blue').choose('{blue}/upgrade0').fly('blue', '1F').toPhase('combat'),
    },
  },
  butWhen: {
    'a second bomb is due in the same round': {
      ships: { red: { upgrades: ['seismiccharges'] } },
      play: (game) =>
        game
          .toTurnOf('red2')
          .choose('{red2}/upgrade0')
          .fly('red2', '2F')
          .toTurnOf('red')
          .choose('{red}/upgrade0')
          .fly('red', '2F')
          .toPhase('combat'),
      expect: { devices: 1 },
    },
  },
});

cardCase('Captain Rex puts Suppressive Fire on the ship that he attacks', {
  card: 'pilot/rebel/tiefighter/captainrex',
  ships: { red: { pilot: 'captainrex' } },
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { conditions: 1 } },
  butWhen: {
    'he is the defender': { play: (game) => game.attack('blue', 'red'), expect: { blue: { conditions: 0 } } },
    'he goes on to another target': {
      ships: { blue2: {} },
      play: (game) => game.attack('red', 'blue').toNextRound().attack('red', 'blue2'),
      expect: { blue: { conditions: 0 }, blue2: { conditions: 1 } },
    },
    'he is then destroyed': {
      play: (game) => game.attack('red', 'blue').destroy('red'),
      expect: { blue: { conditions: 0 } },
    },
  },
});

cardCase('Han Solo rerolls his whole attack, hits included', {
  card: 'pilot/rebel/yt1300/hansolo',
  ships: { red: { pilot: 'hansolo' } },
  rolls: ['hit', 'crit crit crit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit crit crit' },
  butWhen: {
    'he defends': {
      rolls: ['hit', 'blank', 'evade'],
      play: (game) => game.attack('blue', 'red'),
      expect: { defense: 'blank' },
    },
  },
});

cardCase('Chewbacca turns a faceup damage card over as it comes', {
  card: 'pilot/rebel/yt1300/chewbacca',
  ships: { red: { pilot: 'chewbacca' } },
  play: (game) => game.deal('red', 'consolefire'),
  expect: { red: { faceup: [], cards: 1 } },
  notWhen: { 'the card comes facedown': { play: (game) => game.deal('red') } },
});

cardCase('Rey rerolls two blanks of her attack', {
  card: 'pilot/rebel/yt1300/rey',
  ships: { red: { pilot: 'rey' }, blue: { at: [0, 220] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'the defender is outside her arc': { ships: { blue: { at: [220, 0] } } } },
});

cardCase('Rey rerolls a blank of her defense', {
  card: 'pilot/rebel/yt1300/rey',
  ships: { blue: { pilot: 'rey', at: [0, 220] } },
  rolls: ['hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade' },
  notWhen: { 'the attacker is outside her arc': { ships: { blue: { at: [0, 220, 0] } } } },
});

cardCase('Dash Rendar flies through an asteroid and still acts', {
  card: 'pilot/rebel/yt2400/dashrendar',
  ships: { red: { pilot: 'dashrendar' }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [0, 80] }],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1 } },
  butWhen: {
    'he is still on it in the Combat phase': {
      ships: { blue: { at: [0, 220] } },
      obstacles: [{ kind: 'asteroid', at: [0, 0] }],
      play: (game) => game.toPhase('combat'),
      expect: { asking: 'blue target' },
    },
  },
});

cardCase('Dash Rendar barrel rolls onto an asteroid', {
  card: 'pilot/rebel/yt2400/dashrendar',
  ships: { red: { pilot: 'dashrendar' }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [-100, 160] }],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { did: ['barrelRoll'], x: -100 } },
});

cardCase('Dash Rendar barrel rolls onto an asteroid in the Combat phase too', {
  card: 'pilot/rebel/yt2400/dashrendar',
  ships: { red: { pilot: 'dashrendar', upgrades: ['advancedcloakingdevice', 'pushthelimit'] } },
  obstacles: [{ kind: 'asteroid', at: [-100, 0] }],
  play: (game) =>
    game
      .attack('red', 'blue')
      .choose('{red}/upgrade0')
      .byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { did: ['cloak', 'barrelRoll'] } },
});

cardCase('Dash Rendar takes a Snap Shot across an asteroid unobstructed', {
  card: 'pilot/rebel/yt2400/dashrendar',
  ships: { red: { pilot: 'dashrendar', upgrades: ['snapshot'] }, blue: { at: [0, 220] } },
  obstacles: [{ kind: 'asteroid', at: [0, 80] }],
  play: (game) => game.fly('blue', '1F').choose('{red}/upgrade0'),
  expect: { defenseDice: 2 },
  butWhen: {
    'he fires in the Combat phase': { play: (game) => game.attack('red', 'blue'), expect: { defenseDice: 3 } },
  },
});

cardCase('Kanan Jarrus spends a focus token to take a die from an enemy’s attack', {
  card: 'pilot/rebel/vcx100/kananjarrus',
  ships: { blue: { pilot: 'kananjarrus', at: [0, 220], tokens: { focus: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 2, blue: { focus: 0 } },
  notWhen: {
    'the enemy is at range 3': { ships: { blue: { at: [0, 320] } } },
    'he has no focus token': { ships: { blue: { tokens: {} } } },
    'the enemy is defending': { play: (game) => game.attack('blue', 'red') },
  },
});
