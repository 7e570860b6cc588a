import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('Veteran Instincts raise the pilot skill by two', {
  card: 'upgrade/veteraninstincts',
  ships: { red: { upgrades: ['veteraninstincts'] } },
  expect: { red: { skill: 7 } },
});

cardCase('Adaptability raises the pilot skill by one on one side', {
  card: 'upgrade/adaptability',
  ships: { red: { upgrades: ['adaptability'] } },
  play: (game) => game.byCard((card) => card.choose('skillUp')),
  expect: { red: { skill: 6 } },
});

cardCase('Adaptability lowers the pilot skill by one on the other side', {
  card: 'upgrade/adaptability',
  ships: { red: { upgrades: ['adaptability'] } },
  play: (game) => game.byCard((card) => card.choose('skillDown')),
  expect: { red: { skill: 4 } },
});

cardCase('Push the Limit gives a second action for a stress, and no third', {
  card: 'upgrade/pushthelimit',
  ships: { red: { pilot: 'academypilot', upgrades: ['pushthelimit'] } },
  play(game) {
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('evade'));
    if (game.match.asking === 'red action') game.choose('barrelRoll/left');
  },
  expect: { red: { did: ['focus', 'evade'], stress: 1 } },
  notWhen: {
    'the first action has brought stress': {
      ships: { red: { upgrades: ['pushthelimit', 'rage'] } },
      play: (game) => game.fly('red', '2F').choose('upgrade1'),
    },
  },
});

for (const token of ['focus', 'stress'] as const)
  cardCase(`Attanni Mindlink passes a ${token} token on to a linked friend`, {
    card: 'upgrade/attannimindlink',
    ships: { red: { upgrades: ['attannimindlink'] }, red2: { upgrades: ['attannimindlink'] } },
    play: (game) => game.gain('red', token),
    expect: { red2: { [token]: 1 }, red: { [token]: 1 } },
    notWhen: {
      'the token is an evade': { play: (game) => game.gain('red', 'evade') },
      'the friend has one already': { ships: { red2: { tokens: { [token]: 1 } } } },
      'the friend is not linked': { ships: { red2: { upgrades: [] } } },
    },
  });

cardCase('Crack Shot is discarded to cancel an evade', {
  card: 'upgrade/crackshot',
  ships: { red: { upgrades: ['crackshot'] } },
  rolls: ['hit', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 1 }, red: { discarded: 1 } },
  notWhen: {
    'the defender has rolled none': { rolls: ['hit'] },
    'the defender is outside the arc': { ships: { red: { pilot: 'outerrimsmuggler' }, blue: { at: [220, 0] } } },
  },
});

cardCase('Expertise turns every focus into a hit', {
  card: 'upgrade/expertise',
  ships: { red: { upgrades: ['expertise'] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'the ship is stressed': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('Predator rerolls one attack die', {
  card: 'upgrade/predator',
  ships: { red: { upgrades: ['predator'] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  butWhen: {
    'its ship defends': {
      play: (game) => game.attack('blue', 'red'),
      rolls: ['', '', 'evade'],
      expect: { defense: 'blank blank' },
    },
  },
});

cardCase('Predator rerolls two dice against a pilot of skill 2', {
  card: 'upgrade/predator',
  ships: { red: { upgrades: ['predator'] }, blue: { skill: 2 } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
});

cardCase('Juke turns one of the defender’s evades into a focus', {
  card: 'upgrade/juke',
  ships: { red: { upgrades: ['juke'], tokens: { evade: 1 } } },
  rolls: ['hit hit', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade focus' },
  notWhen: { 'the attacker has no evade token': { ships: { red: { tokens: {} } } } },
});

cardCase('Deadeye fires a torpedo for a focus token in place of a lock', {
  card: 'upgrade/deadeye',
  ships: { red: { upgrades: ['deadeye', 'protontorpedoes'], tokens: { focus: 1 } } },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '1/upgrade0')),
  expect: { attackDice: 4, red: { focus: 0 } },
  notWhen: { 'the ship has no focus token': { ships: { red: { tokens: {} } } } },
});

cardCase('Lone Wolf rerolls a blank attack die', {
  card: 'upgrade/lonewolf',
  ships: { red: { upgrades: ['lonewolf'] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'a friend is near': { ships: { red2: {} } } },
});

cardCase('Lone Wolf rerolls a blank defense die', {
  card: 'upgrade/lonewolf',
  ships: { blue: { upgrades: ['lonewolf'] }, blue2: { at: [300, 200] } },
  rolls: ['hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
  notWhen: { 'the friend is at range 2, not 3': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('Trick Shot rolls an extra die past an obstacle', {
  card: 'upgrade/trickshot',
  ships: { red: { upgrades: ['trickshot'] } },
  obstacles: [{ kind: 'asteroid', at: [0, 100] }],
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: {
    'the line is clear': { obstacles: [] },
    'its ship defends': { play: (game) => game.attack('blue', 'red') },
  },
});

cardCase('Intensity gives a token after a barrel roll, and flips', {
  card: 'upgrade/intensity',
  ships: { red: { pilot: 'academypilot', upgrades: ['intensity'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('barrelRoll/left')
      .byCard((card) => card.choose('evade')),
  expect: { red: { evade: 1, flipped: 1 } },
  notWhen: {
    'the action is a focus': {
      play: (game) =>
        game
          .fly('red', '2F')
          .choose('focus')
          .byCard((card) => card.choose('evade')),
    },
  },
});

cardCase('Intensity flips back for a token after combat', {
  card: 'upgrade/intensity',
  ships: { red: { upgrades: ['intensity'], flipped: [0], tokens: { focus: 1 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { flipped: 0 } },
  notWhen: { 'the ship has no token': { ships: { red: { tokens: {} } } } },
});

cardCase('Draw Their Fire takes a crit for a friend', {
  card: 'upgrade/drawtheirfire',
  ships: { blue2: { upgrades: ['drawtheirfire'] } },
  rolls: ['crit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 1 }, blue2: { damage: 1 } },
  notWhen: {
    'there are only hits': { rolls: ['hit hit'] },
    'the friend is at range 2': { ships: { blue2: { at: [200, 200] } } },
  },
});

cardCase('Selflessness is discarded to take the hits for a friend', {
  card: 'upgrade/selflessness',
  ships: { blue2: { upgrades: ['selflessness'] } },
  rolls: ['crit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 1 }, blue2: { damage: 2, discarded: 1 } },
  notWhen: {
    'there is only a crit': { rolls: ['crit'] },
    'the friend is at range 2': { ships: { blue2: { at: [200, 200] } } },
  },
});

cardCase('Snap Shot fires two dice at an enemy that moves to range 1', {
  card: 'upgrade/snapshot',
  ships: { red: { upgrades: ['snapshot'], tokens: { focus: 1 } }, blue: { at: [0, 220] } },
  rolls: ['hit focus'],
  play: (game) => game.fly('blue', '2F'),
  expect: { blue: { damage: 1 }, attackDice: 2 },
  notWhen: { 'the enemy stops at range 2': { ships: { blue: { at: [0, 320] } } } },
  butWhen: {
    'the defender would make it spend a focus token, which it cannot': {
      ships: { blue: { upgrades: ['hotshotcopilot'] } },
      expect: { attack: 'hit focus', red: { focus: 1 } },
    },
    'the defender modifies the attack dice': {
      ships: { blue: { upgrades: ['sensorjammer'] } },
      play: (game) => game.fly('blue', '2F').spend('upgrade0'),
      expect: { attack: 'focus focus' },
    },
    'the attacker modifies the defense dice': {
      ships: { red: { upgrades: ['snapshot', 'juke'], tokens: { evade: 1 } } },
      rolls: ['hit', 'evade'],
      play: (game) => game.fly('blue', '2F').spend('upgrade1'),
      expect: { defense: 'focus blank' },
    },
    'a second enemy comes as near': {
      ships: { blue2: { at: [50, 220] } },
      play: (game) => game.fly('blue', '2F').fly('blue2', '2F'),
      expect: { attacks: 1 },
    },
    'its ship attacks as usual in the Combat phase': {
      rolls: ['', '', 'focus'],
      play: (game) => game.fly('blue', '2F').attack('red', 'blue').spend('focus'),
      expect: { attacks: 2, attack: 'hit blank blank blank' },
    },
  },
});

cardCase('Snap Shot is no weapon for the Combat phase', {
  card: 'upgrade/snapshot',
  ships: { red: { upgrades: ['snapshot'] }, blue: { at: [0, 100] } },
  play: (game) => game.toPhase('combat'),
  expect: { asking: 'red target', open: { '{blue}/0': false } },
});

cardCase('Wired rerolls focus results in an attack under stress', {
  card: 'upgrade/wired',
  ships: { red: { upgrades: ['wired'], tokens: { stress: 1 } } },
  rolls: ['focus focus', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'the ship has no stress': { ships: { red: { tokens: {} } } } },
});

cardCase('Wired rerolls focus results in defense under stress', {
  card: 'upgrade/wired',
  ships: { blue: { upgrades: ['wired'], tokens: { stress: 1 } } },
  rolls: ['hit', 'focus focus', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade evade' },
  notWhen: { 'the ship has no stress': { ships: { blue: { tokens: {} } } } },
});

cardCase('Fearlessness adds a hit nose to nose at range 1', {
  card: 'upgrade/fearlessness',
  ships: { red: { upgrades: ['fearlessness'] }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank blank blank' },
  notWhen: {
    'the range is 2': { ships: { blue: { at: [0, 200] } } },
    'the defender faces away': { ships: { blue: { at: [0, 100, 0] } } },
    'the attacker faces away': { ships: { red: { pilot: 'outerrimsmuggler', at: [0, 0, 180] } } },
  },
});

cardCase('A Score to Settle turns a focus into a crit against the ship that was chosen', {
  card: 'upgrade/ascoretosettle',
  ships: { red: { upgrades: ['ascoretosettle'] }, blue2: {} },
  rolls: ['focus focus'],
  play: (game) => game.choose('{blue}').attack('red', 'blue'),
  expect: { attack: 'crit focus blank', blue: { conditions: 1 } },
  butWhen: {
    'another was chosen': {
      play: (game) => game.choose('{blue2}').attack('red', 'blue'),
      expect: { attack: 'focus focus blank', blue2: { conditions: 1 } },
    },
  },
});

cardCase('Rage gives a focus token, two stress and three rerolls', {
  card: 'upgrade/rage',
  ships: { red: { upgrades: ['rage'] }, blue: { at: [0, 320] } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) =>
    game
      .fly('red', '2F')
      .byCard((card) => card.choose('upgrade0'))
      .attack('red', 'blue'),
  expect: { attack: 'hit hit hit', red: { stress: 2, focus: 1 } },
  butWhen: {
    'the ship takes another action': {
      play: (game) => game.fly('red', '2F').choose('focus').attack('red', 'blue'),
      expect: { attack: 'blank blank blank', red: { stress: 0 } },
    },
    'the attack comes a round later': {
      play: (game) => game.fly('red', '2F').choose('upgrade0').toNextRound().attack('red', 'blue'),
      expect: { attack: 'blank blank blank' },
    },
  },
});
