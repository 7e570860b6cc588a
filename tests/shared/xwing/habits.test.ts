import { describe, expect, test } from 'vitest';
import { at, BYSTANDER, duel, match, solo } from '../../support/game';

const settle = (game, answer) => {
  const [{ ship, id, source }] = game.prompt.habits;
  return game.play({ kind: 'set-habit', ship, id, source, answer });
};

describe('a standing answer', () => {
  const asked = () => duel(['bluesquadronpilot', 'firecontrolsystem'], 'academypilot').choose('d').blanks().blanks();
  const nextAttack = (game) =>
    game.correct('lock', 'a', { target: game.ids.d, held: false }).toCombat().choose('d').blanks().blanks();

  test('"always" uses the ability now, and later without asking', () => {
    const game = settle(asked(), 'always');
    expect([game.ship('a').locks, game.asking]).toEqual([['d'], 'plan']);
    expect([nextAttack(game).ship('a').locks, game.asking]).toEqual([['d'], 'plan']);
  });

  test('"never" declines it for good, until the player wants to be asked again', () => {
    const game = settle(asked(), 'never');
    expect([nextAttack(game).ship('a').locks, game.asking]).toEqual([[], 'plan']);
    game.play({ kind: 'set-habit', ship: game.ids.a, ...game.ship('a').habits[0], answer: null });
    expect(nextAttack(game).asking).toBe('a ability');
  });

  test('works for dice too, where "always" rerolls what is worth it', () => {
    const game = duel(['rookiepilot', 'predator'], 'academypilot').choose('d').roll('hit', 'blank', 'blank');
    expect(settle(game, 'always').prompt.roll).toEqual({ pool: 'attack', count: 2 });
  });
});

describe('a manual card', () => {
  const manual = (pilot) => match({ x: [pilot, at(0, 0)] }, BYSTANDER);

  test('that names a phase stops the game there, until its player declines for good', () => {
    const game = manual('guri').skip('phase').skip('phase');
    expect([game.state.phase, game.prompt.kind, game.prompt.seat]).toEqual(['combat', 'reminder', 0]);
    expect(game.prompt.habits).toMatchObject([{ source: { card: 'pilot/scum/starviper/guri' }, mayAlways: false }]);
    expect(settle(game, 'never').toCombat().state.round).toBe(3);
  });

  test('is shown with its ship only in the phases that it bears on', () => {
    const game = duel('wesjanson', 'academypilot');
    expect(game.ship('a').reminders).toEqual(['pilot/rebel/xwing/wesjanson']);
    expect(game.choose('pass').toTurnOf('a').ship('a').reminders).toEqual([]);
  });
});

test('each seat draws from its own kind of damage deck', () => {
  const { damageDecks } = solo({ decks: 2, originalDeck: [1] }).view();
  expect(damageDecks.map((deck) => deck.includes('damage/injuredpilot'))).toEqual([false, true]);
  expect(damageDecks.map((deck) => deck.includes('damage/shakenpilot'))).toEqual([true, false]);
});
