import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/advancedoptics',
  ships: { red: { upgrades: [{ id: 'advancedoptics', slot: 'tech' }], tokens: { focus: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { focus: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/primedthrusters',
  ships: {
    red: { upgrades: [{ id: 'primedthrusters', slot: 'tech' }], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { x: -80 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 3 } } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/patternanalyzer',
  ships: { red: { upgrades: [{ id: 'patternanalyzer', slot: 'tech' }] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '4K').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, stress: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').byCard((card) => card.choose('focus')) } },
});

cardCase('TODO', {
  card: 'second/upgrade/targetingsynchronizer',
  ships: {
    red: {
      upgrades: [
        {
          id: 'protontorpedoes',
          slot: 'torpedo',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
    },
    red2: { upgrades: [{ id: 'targetingsynchronizer', slot: 'tech' }], locks: ['blue'] },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0/upgrade0')),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { ships: { red2: { locks: [] } } }, 'TODO 2': { ships: { red2: { at: [-300, 0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/ferrospherepaint',
  ships: { blue: { upgrades: [{ id: 'ferrospherepaint', slot: 'tech' }], at: [70, 300] } },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { red: { stress: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/automatedtargetpriority',
  ships: { red: { upgrades: [{ id: 'automatedtargetpriority', slot: 'tech' }] }, blue2: { at: [50, 100] } },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue}': false, '{blue2}': true } },
  notWhen: { 'TODO 1': { ships: { blue2: { at: [50, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/automatedtargetpriority',
  ships: { red: { upgrades: [{ id: 'automatedtargetpriority', slot: 'tech' }] } },
  play: (game) => game.attack('red', 'blue').toNextRound().toPhase('combat'),
  expect: { red: { calculate: 1 } },
  notWhen: { 'TODO 1': { rolls: ['hit'] } },
});
