import { MAT_MM } from '../../geometry/play-area';
import type { Random } from '../../random';
import type { Catalogue, PilotCard } from '../first-edition/catalogue';
import { FIRST_EDITION } from '../first-edition/rules';
import { READY_SQUADS } from '../first-edition/squads';
import type { NewGame, Squad } from '../new-game';

const isAutomated = (id: string): boolean => FIRST_EDITION.cards.has(id);

/** Pilots of any ship, with the automated cards far more often than their share. */
function randomSquad({ pilots, upgrades }: Catalogue, random: Random, limit: number): Squad {
  const { faction } = random.pick([...pilots.values()]);
  const cards = [...upgrades.values()].filter(({ id }) => isAutomated(id));
  const squad: Squad[number][] = [];
  const names = new Set<string>();
  let left = limit;
  for (;;) {
    const affordable = [...pilots.values()].filter(
      (each) => each.faction === faction && each.cost <= left && !names.has(each.card.name),
    );
    const favoured = affordable.filter(({ card }) => isAutomated(card.id));
    if (affordable.length === 0) return squad;
    const pilot: PilotCard = random.pick(favoured.length > 0 && random.chance(0.3) ? favoured : affordable);
    names.add(pilot.card.name);
    left -= pilot.cost;
    const taken = pilot.slots.flatMap((slot) => {
      const fitting = cards.filter((card) => card.slot === slot && card.cost <= left && !names.has(card.name));
      if (fitting.length === 0 || random.chance(0.3)) return [];
      const card = random.pick(fitting);
      names.add(card.name);
      left -= card.cost;
      return [card.id];
    });
    squad.push({ pilot: pilot.card.id, upgrades: taken });
  }
}

/** Varied squads, played in each of the ways that the app offers. */
export function randomGame(catalogue: Catalogue, random: Random): NewGame {
  const limit = random.pick([60, 100, 100]);
  const ready = READY_SQUADS.filter(({ ships }) => ships.length > 2);
  const squad = (): Squad =>
    limit === 100 && random.chance(0.15) ? random.pick(ready).ships : randomSquad(catalogue, random, limit);
  return {
    rules: 'first',
    mat: MAT_MM,
    decks: random.pick([1, 2] as const),
    options: {
      dice: random.pick(['virtual', 'virtual', 'each', 'final'] as const),
      damageCards: random.pick(['virtual', 'virtual', 'real'] as const),
      dials: random.pick(['real', 'app'] as const),
      assistance: 'full',
      roundLimit: random.pick([null, 8, 12]),
      minutes: null,
    },
    players: [
      { name: '', squad: squad() },
      { name: '', squad: squad() },
    ],
  };
}
