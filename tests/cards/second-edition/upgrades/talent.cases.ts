import { cardCase, FAR_AWAY, type Case, type Upgrade } from '../../harness/case';

const cannon: Upgrade = { id: 'cannon', slot: 'cannon', charges: 2, weapon: { dice: 3 } };
const torpedoes: Upgrade = { id: 'torpedoes', slot: 'torpedo', charges: 2, weapon: { dice: 4, charges: 1 } };

const outsideBullseye = { 'the defender is outside the bullseye': { ships: { blue: { at: [60, 200] } } } };

cardCase('Expert Handling gives a white barrel roll to a ship whose own is red', {
  card: 'second/upgrade/experthandling',
  ships: {
    red: { actions: { barrelRoll: 'red' }, upgrades: [{ id: 'experthandling', actions: { barrelRoll: 'white' } }] },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').choose('barrelRoll/left'),
  expect: { red: { x: -80, stress: 0 } },
});

cardCase('Predator rerolls one die against a ship in the bullseye', {
  card: 'second/upgrade/predator',
  ships: { red: { upgrades: ['predator', cannon] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { ...outsideBullseye, 'a cannon fires': { play: (game) => game.attack('red', 'blue', '1') } },
});

cardCase('Marksmanship makes one hit critical against a ship in the bullseye', {
  card: 'second/upgrade/marksmanship',
  ships: { red: { upgrades: ['marksmanship'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit hit blank' },
  notWhen: outsideBullseye,
});

cardCase('Heroic rerolls an attack roll that is all blank', {
  card: 'second/upgrade/heroic',
  ships: { red: { upgrades: ['heroic'] } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit hit' },
  notWhen: { 'one die shows a focus': { rolls: ['focus'] } },
});

cardCase('Heroic rerolls a defense roll that is all blank', {
  card: 'second/upgrade/heroic',
  ships: { blue: { upgrades: ['heroic'] } },
  rolls: ['hit hit', 'blank', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade evade' },
  notWhen: { 'it rolls only one die': { ships: { blue: { agility: 1 } } } },
});

cardCase('Fanatical turns a focus into a hit once the shields are gone', {
  card: 'second/upgrade/fanatical',
  ships: { red: { upgrades: ['fanatical', cannon], shieldsLost: 2 } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank' },
  notWhen: {
    'one shield is left': { ships: { red: { shieldsLost: 1 } } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1') },
  },
});

cardCase('Fearless turns a blank into a hit, face to face at range 1', {
  card: 'second/upgrade/fearless',
  ships: { red: { primaries: { front: 3, rear: 3 }, upgrades: ['fearless', cannon] }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank blank' },
  notWhen: {
    'the defender faces away': { ships: { blue: { at: [0, 100, 0] } } },
    'the range is 2': { ships: { blue: { at: [0, 200] } } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1') },
    'it fires backwards': {
      ships: { blue: { at: [0, -100, 0] } },
      play: (game) => game.attack('red', 'blue', 'primary1'),
    },
  },
});

cardCase('Trick Shot rolls an extra die through an obstacle', {
  card: 'second/upgrade/trickshot',
  ships: { red: { upgrades: ['trickshot'] } },
  obstacles: [{ kind: 'asteroid', at: [0, 100] }],
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: { 'nothing is in the way': { obstacles: [] } },
});

cardCase('Outmaneuver takes a die from a defender that faces away', {
  card: 'second/upgrade/outmaneuver',
  ships: { red: { primaries: { front: 3, rear: 3 }, upgrades: ['outmaneuver'] }, blue: { at: [0, 200, 0] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 1 },
  notWhen: {
    'the defender faces it': { ships: { blue: { at: [0, 200] } } },
    'it fires backwards': {
      ships: { blue: { at: [0, -200] } },
      play: (game) => game.attack('red', 'blue', 'primary1'),
    },
  },
});

const loneWolf: Upgrade = { id: 'lonewolf', charges: [1, 1] };

cardCase('Lone Wolf spends its charge to reroll an attack die', {
  card: 'second/upgrade/lonewolf',
  ships: { red: { upgrades: [loneWolf] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { charges: 0 } },
  notWhen: { 'a friend is at range 2': { ships: { red2: { at: [-200, 0] } } } },
});

cardCase('Lone Wolf spends its charge to reroll a defense die', {
  card: 'second/upgrade/lonewolf',
  ships: { blue: { upgrades: [loneWolf] } },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', blue: { charges: 0 } },
  notWhen: { 'a friend is at range 1': { ships: { blue2: {} } } },
});

const elusive = { id: 'elusive', charges: 1 };

cardCase('Elusive spends its charge to reroll a defense die', {
  card: 'second/upgrade/elusive',
  ships: { blue: { upgrades: [elusive] } },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', blue: { charges: 0 } },
  notWhen: { 'the charge is spent': { ships: { blue: { chargesSpent: 1 } } } },
});

cardCase('Elusive gets its charge back from a red maneuver', {
  card: 'second/upgrade/elusive',
  ships: { red: { upgrades: [elusive], chargesSpent: 1 }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '4K'),
  expect: { red: { charges: 1 } },
  notWhen: {
    'the maneuver is white': { play: (game) => game.fly('red', '3F') },
    'it overlaps a ship': { ships: { blue: { at: [0, 200] } } },
  },
});

cardCase('Saturation Salvo spends a second torpedo charge to have two defense dice rerolled', {
  card: 'second/upgrade/saturationsalvo',
  ships: { red: { upgrades: [torpedoes, 'saturationsalvo'] } },
  rolls: ['hit hit', 'evade evade', 'blank'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { defense: 'blank blank', red: { charges: 0 } },
  notWhen: {
    'the primary weapon fires': { play: (game) => game.attack('red', 'blue') },
    'a cannon with charges fires': { ships: { red: { upgrades: [cannon, 'saturationsalvo'] } } },
    'the attack has used the last charge': { ships: { red: { chargesSpent: 1 } } },
  },
});

const deadeyeShot: Omit<Case, 'expect'> = {
  card: 'second/upgrade/deadeyeshot',
  ships: { red: { upgrades: ['deadeyeshot', cannon] } },
  play: (game) =>
    game
      .deal('blue')
      .deal('blue')
      .attack('red', 'blue')
      .byCard((card) => card.choose('second/damage/weaponsfailure')),
  notWhen: {
    ...outsideBullseye,
    'a cannon fires': { play: (game) => game.deal('blue').attack('red', 'blue', '1') },
    'the defender has no damage card': { play: (game) => game.attack('red', 'blue') },
  },
};

cardCase('Deadeye Shot spends a hit to expose one of the defender’s cards', {
  ...deadeyeShot,
  rolls: ['hit hit'],
  expect: { attack: 'hit blank', blue: { faceup: ['weaponsfailure'] } },
  butWhen: {
    'there is a critical hit too, which it must then leave alone': {
      rolls: ['crit hit'],
      expect: { attack: 'crit blank', blue: { faceup: ['weaponsfailure'] } },
    },
  },
});

cardCase('Deadeye Shot turns a critical hit into a hit to expose one of the defender’s cards', {
  ...deadeyeShot,
  rolls: ['crit'],
  expect: { attack: 'hit blank blank', blue: { faceup: ['weaponsfailure'] } },
});

const notorious: Upgrade = { id: 'notorious', charges: [2, 1] };

cardCase('Notorious spends a charge to strain an attacker in its firing arc', {
  card: 'second/upgrade/notorious',
  ships: { blue: { upgrades: [notorious] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { strain: 1 }, blue: { charges: 1 } },
  notWhen: { 'the attacker is behind it': { ships: { blue: { at: [0, 200, 0] } } } },
});

cardCase('Notorious rerolls a blank against a strained defender', {
  card: 'second/upgrade/notorious',
  ships: { red: { upgrades: [notorious] }, blue: { tokens: { strain: 1 } } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'the defender has no strain': { ships: { blue: { tokens: {} } } } },
});

cardCase('Dedicated takes a strain so that a Dedicated friend at its side rerolls a blank', {
  card: 'second/upgrade/dedicated',
  ships: { blue: { upgrades: ['dedicated'] }, blue2: { upgrades: ['dedicated'] } },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', blue2: { strain: 1 } },
  notWhen: {
    'the friend lacks the card': { ships: { blue: { upgrades: [] } } },
    'it is strained already': { ships: { blue2: { tokens: { strain: 1 } } } },
    'the friend is ahead of it': { ships: { blue2: { at: [0, 300] } } },
    'the friend is at range 3': { ships: { blue2: { at: [290, 200] } } },
  },
  butWhen: {
    'the friend is limited, and needs no such card': {
      ships: { blue: { upgrades: [], limited: true } },
      expect: { defense: 'evade blank', blue2: { strain: 1 } },
    },
  },
});

const treacherous = { id: 'treacherous', charges: 1 };

cardCase('Treacherous cancels a result by straining a ship that is in the way', {
  card: 'second/upgrade/treacherous',
  ships: { blue: { upgrades: [treacherous], at: [0, 220] }, blue2: { at: [0, 110] } },
  rolls: ['crit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank', blue: { charges: 0 }, blue2: { strain: 1 } },
  notWhen: { 'no ship is in the way': { ships: { blue2: { at: [90, 110] } } } },
});

cardCase('Treacherous gets its charge back when a ship nearby is destroyed', {
  card: 'second/upgrade/treacherous',
  ships: { red: { upgrades: [treacherous], chargesSpent: 1 } },
  play: (game) => game.destroy('blue'),
  expect: { red: { charges: 1 } },
  notWhen: { 'that ship is beyond range 3': { ships: { blue: { at: [0, 400] } } } },
});

cardCase('Disciplined takes a lock action when a limited friend is destroyed', {
  card: 'second/upgrade/disciplined',
  ships: { red: { upgrades: ['disciplined'] }, red2: { limited: true } },
  play: (game) => game.destroy('red2').byCard((card) => card.choose('lock/{blue}')),
  expect: { red: { locks: ['blue'] } },
  notWhen: {
    'the friend is not limited': { ships: { red2: { limited: undefined } } },
    'the friend is beyond range 3': { ships: { red2: { at: FAR_AWAY } } },
  },
  butWhen: {
    'the friend is Disciplined too, and need not be limited': {
      ships: { red2: { limited: undefined, upgrades: ['disciplined'] } },
      expect: { red: { locks: ['blue'] } },
    },
  },
});

cardCase('Swarm Tactics lends its initiative to a friend at range 1', {
  card: 'second/upgrade/swarmtactics',
  ships: { red: { upgrades: ['swarmtactics'] }, red2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { red2: { skill: 5 } },
  notWhen: {
    'the friend is at range 2': { ships: { red2: { at: [-200, 0] } } },
    'the friend has that initiative already': { ships: { red2: { skill: 5 } } },
  },
});

cardCase('Debris Gambit makes a red evade white near an obstacle', {
  card: 'second/upgrade/debrisgambit',
  ships: {
    red: { actions: { focus: 'red' }, upgrades: [{ id: 'debrisgambit', actions: { evade: 'red' } }] },
    blue: { at: FAR_AWAY },
  },
  obstacles: [{ kind: 'asteroid', at: [100, 120] }],
  play: (game) => game.fly('red', '2F').choose('evade'),
  expect: { red: { evade: 1, stress: 0 } },
  notWhen: {
    'the obstacle is at range 2': { obstacles: [{ kind: 'asteroid', at: [200, 120] }] },
    'the red action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') },
  },
  butWhen: {
    'the evade is purple, and still costs its Force': {
      ships: { red: { force: 1, actions: { evade: 'purple' }, upgrades: ['debrisgambit'] } },
      expect: { red: { evade: 1, force: 0 } },
    },
  },
});

cardCase('Daredevil boosts along a turn template, for a stress', {
  card: 'second/upgrade/daredevil',
  ships: { red: { actions: { boost: 'white' }, upgrades: ['daredevil'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1T')),
  expect: { red: { heading: 270, stress: 1 } },
  notWhen: {
    'the ship has no boost': { ships: { red: { actions: {} } } },
    'its boost is red': { ships: { red: { actions: { boost: 'red' } } } },
  },
});

cardCase('Feedback Ping locks a ship that ends its maneuver near a friendly mine', {
  card: 'second/upgrade/feedbackping',
  ships: { red: { upgrades: ['feedbackping', { id: 'proximitymines', charges: 2 }] }, blue: { at: [-100, -230, 0] } },
  play: (game) => game.endPlanning().choose('{red}/upgrade1').fly('blue', '2F'),
  expect: { red: { locks: ['blue'] } },
  notWhen: {
    'no mine is dropped': { play: (game) => game.fly('blue', '2F') },
    'the ship ends at range 2 of the mine': { ships: { blue: { at: [-220, -230, 0] } } },
  },
});

cardCase('Starbird Slash strains a ship that it flies through, and itself if it ends in that ship’s arc', {
  card: 'second/upgrade/starbirdslash',
  ships: { red: { upgrades: ['starbirdslash'] }, blue: { at: [0, 80, 0] } },
  play: (game) => game.fly('red', '3F'),
  expect: { blue: { strain: 1 }, red: { strain: 1 } },
  notWhen: {
    'it flies past the ship': { ships: { blue: { at: [80, 80, 0] } } },
    'it ends by overlapping another': { ships: { blue2: { at: [0, 190] } } },
  },
  butWhen: {
    'it ends behind that ship': {
      ships: { blue: { at: [0, 80, 180] } },
      expect: { blue: { strain: 1 }, red: { strain: 0 } },
    },
  },
});

cardCase('Ensnare passes a tractor token to a ship in its turret arc', {
  card: 'second/upgrade/ensnare',
  ships: { red: { primaries: { mobile: 2 }, upgrades: ['ensnare'], tokens: { tractor: 1 } }, blue: { at: [0, 100] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { tractor: 1 }, red: { tractor: 0 } },
  notWhen: {
    'that ship is at range 2': { ships: { blue: { at: [0, 200] } } },
    'one token is too few to tractor its medium base': { ships: { red: { size: 'medium' } } },
  },
});

cardCase('Proud Tradition focuses under stress', {
  card: 'second/upgrade/proudtradition',
  ships: { red: { upgrades: ['proudtradition'], tokens: { stress: 2 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1 } },
  notWhen: {
    'it has three stress tokens': { ships: { red: { tokens: { stress: 3 } } } },
    'the action is a barrel roll': {
      play: (game) => game.fly('red', '3F').byCard((card) => card.choose('barrelRoll/left')),
    },
  },
});

cardCase('Proud Tradition is flipped by the focus token of a ship that it attacks under stress', {
  card: 'second/upgrade/proudtradition',
  ships: { red: { upgrades: ['proudtradition'], tokens: { stress: 1 } }, blue: { tokens: { focus: 1 } } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('focus')),
  expect: { red: { flipped: 1 }, blue: { focus: 0, damage: 0 } },
  notWhen: {
    'it has no stress': { ships: { red: { tokens: {} } } },
    'the defender is a remote': {
      ships: {
        blue: {
          at: [0, 440],
          tokens: { calculate: 1 },
          upgrades: [{ id: 'discordmissiles', charges: 1, remote: { id: 'buzzdroidswarm', agility: 1, hull: 1 } }],
        },
      },
      // Blue launches its swarm straight ahead, and red attacks that.
      play: (game) =>
        game
          .fly('red', '3F')
          .choose('pass', '{blue}/upgrade0', '0', '{blue}-')
          .byCard((card) => card.choose('criticalDamage')),
    },
  },
  butWhen: {
    'the defender suffers a critical damage instead': {
      play: (game) => game.attack('red', 'blue').choose('criticalDamage'),
      expect: { red: { flipped: 1 }, blue: { focus: 1, damage: 1 } },
    },
    'the defender declines': {
      play: (game) => game.attack('red', 'blue').choose('notNow'),
      expect: { red: { flipped: 0 }, blue: { focus: 1, damage: 0 } },
    },
  },
});

cardCase('Proud Tradition, once flipped, makes the focus action red', {
  card: 'second/upgrade/proudtradition',
  ships: { red: { upgrades: ['proudtradition'], flipped: [0] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('focus'),
  expect: { red: { focus: 1, stress: 1 } },
  notWhen: { 'the action is a barrel roll': { play: (game) => game.fly('red', '2F').choose('barrelRoll/left') } },
});
