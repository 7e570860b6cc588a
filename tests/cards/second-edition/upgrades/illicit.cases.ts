import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('Contraband Cybernetics let a stressed ship fly a red maneuver and act', {
  card: 'second/upgrade/contrabandcybernetics',
  ships: {
    red: { upgrades: [{ id: 'contrabandcybernetics', charges: 1 }], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.byCard((card) => card.fly('red', '4K').choose('focus')),
  expect: { red: { focus: 1, stress: 2, charges: 0 } },
  notWhen: { 'the charge is spent': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('Deadman’s Switch damages friend and foe at range 1 of the wreck', {
  card: 'second/upgrade/deadmansswitch',
  ships: { red: { upgrades: ['deadmansswitch'] }, red2: {}, blue: { at: [0, 100] } },
  play: (game) => game.destroy('red'),
  expect: { red2: { damage: 1 }, blue: { damage: 1 } },
  notWhen: { 'they are at range 2': { ships: { red2: { at: [-200, 0] }, blue: { at: [0, 200] } } } },
});

const codes = { id: 'falsetranspondercodes', charges: 1 };

cardCase('False Transponder Codes jam the ship that they lock', {
  card: 'second/upgrade/falsetranspondercodes',
  ships: { red: { upgrades: [codes] }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { blue: { jam: 1 }, red: { charges: 0 } },
  notWhen: { 'the charge is spent': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('False Transponder Codes jam away an enemy’s new lock', {
  card: 'second/upgrade/falsetranspondercodes',
  ships: { blue: { upgrades: [codes], at: [0, 300] } },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { red: { locks: [] }, blue: { charges: 0 } },
  notWhen: { 'the charge is spent': { ships: { blue: { chargesSpent: 1 } } } },
});
