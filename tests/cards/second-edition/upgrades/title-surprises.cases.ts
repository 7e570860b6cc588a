import { cardCase } from '../../harness/case';
import { ALONE, equips, redWith } from './equipment';

cardCase('Kaz’s Fireball picks the card that it starts with', {
  ...equips('kazsfireball', undefined, { ability: 'explosionwithwings' }),
  options: { damageCards: 'virtual' },
  play: (game) => game.byCard((card) => card.choose('second/damage/damagedengine')),
  expect: { red: { facedown: ['damagedengine'] } },
  notWhen: {
    'the deck is real': { options: { damageCards: 'real' } },
  },
  butWhen: {
    'a Pilot card is wanted': {
      play: (game) => game.ifOpen((open) => open.choose('second/damage/blindedpilot')),
      expect: { red: { facedown: ['directhit'] } },
    },
    'its player leaves it to chance': { play: (game) => game.choose('notNow'), expect: { red: { cards: 1 } } },
    'a card is dealt later': {
      ...redWith({ ability: undefined }),
      play: (game) => game.deal('red'),
      expect: { acted: 0, red: { cards: 1 } },
    },
  },
});

const drifts = (game) => game.deal('red', 'hullbreach').toPhase('activation').fly('blue', '1F').choose('pass', '1F');

cardCase('Kaz’s Fireball repairs while it is ionized', {
  ...equips('kazsfireball', undefined, { tokens: { ion: 1 } }, ALONE),
  play: (game) => drifts(game).byCard((card) => card.choose('damage')),
  expect: { red: { faceup: [] } },
  notWhen: {
    'the action is a roll': { play: (game) => drifts(game).byCard((card) => card.choose('barrelRoll')) },
  },
  butWhen: {
    'another card forbids the action': {
      ...redWith({ pilot: 'darthvader', force: 1, tokens: {}, upgrades: ['kazsfireball', 'advancedsensors'] }),
      play: (game) =>
        game
          .deal('red', 'hullbreach')
          .toTurnOf('red')
          .choose('{red}/upgrade1', 'focus')
          .ifOpen((open) => open.choose('damage')),
      expect: { red: { faceup: ['hullbreach'] } },
    },
  },
});

cardCase('Razor Crest reveals one illicit upgrade in the System phase', {
  ...equips('razorcrest'),
  stock: [
    { id: 'contrabandcybernetics', slot: 'illicit', charges: 1 },
    { id: 'deadmansswitch', slot: 'illicit' },
    { id: 'predator', slot: 'talent' },
  ],
  play: (game) => game.toNextRound().toNextRound(),
  expect: { red: { upgrades: ['razorcrest', 'contrabandcybernetics'], secondCharges: 1 } },
});

cardCase('With dials in the app, the Razor Crest reveals the upgrade that was hidden at set-up', {
  ...equips('razorcrest'),
  options: { dials: 'app' },
  stock: [
    { id: 'contrabandcybernetics', slot: 'illicit', charges: 1 },
    { id: 'deadmansswitch', slot: 'illicit' },
  ],
  play: (game) =>
    game
      .byCard((card) => card.choose('second/upgrade/deadmansswitch'))
      .setDials()
      .toPhase('activation'),
  expect: { red: { upgrades: ['razorcrest', 'deadmansswitch'] } },
});
