import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/contrabandcybernetics',
  ships: {
    red: { upgrades: [{ id: 'contrabandcybernetics', slot: 'illicit', charges: 1 }], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.byCard((card) => card.fly('red', '4K').choose('focus')),
  expect: { red: { focus: 1, stress: 2 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/deadmansswitch',
  ships: { red: { upgrades: [{ id: 'deadmansswitch', slot: 'illicit' }] }, blue: { at: [0, 100] } },
  play: (game) => game.destroy('red'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/falsetranspondercodes',
  ships: { red: { upgrades: [{ id: 'falsetranspondercodes', slot: 'illicit', charges: 1 }] }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { blue: { jam: 1 }, red: { charges: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/falsetranspondercodes',
  ships: { blue: { upgrades: [{ id: 'falsetranspondercodes', slot: 'illicit', charges: 1 }], at: [0, 300] } },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { red: { locks: [] }, blue: { charges: 0 } },
});
