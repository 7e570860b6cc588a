import { cached } from '../../cached';
import type { CardSet } from '../cards/card-set';
import type { Rules } from '../engine/core/rules';
import { SCENARIO_IDS } from '../engine/core/vocabulary';
import type { Agreements } from '../engine/setup/setup';
import { entryIdOf } from '../second-edition/cards/identify';
import { pilotKey } from '../second-edition/catalogue';
import { secondEdition, type Reference } from '../second-edition/rules';
import { DOGFIGHT, type Scenarios } from '../second-edition/scenarios';
import type { Missions, PackSource, RuleSet } from './rule-set';

interface Own
  extends Pick<RuleSet, 'id' | 'name' | 'short' | 'choices' | 'squads' | 'builder'>, Pick<Missions, 'summaries'> {
  readonly reference: Reference;
  readonly agreements: Agreements;
  readonly scenarios: Scenarios;
  readonly limits: Omit<Missions['defaults'], 'squadLimit'>;
  readonly starter: CardSet;
  readonly source: PackSource;
}

/** What Second Edition's rule sets have in common. */
export function ofSecondEdition({ reference, scenarios, summaries, limits, starter, source, ...own }: Own): RuleSet {
  const made = new Map<string, Rules>();
  const ids = SCENARIO_IDS.filter((id) => scenarios[id]);
  const withObjectives = ids.filter((id) => scenarios[id] !== DOGFIGHT);
  return {
    ...own,
    edition: 'second',
    guide: null,
    rules(scenario = 'dogfight', chosen = {}) {
      const agreed = { ...own.agreements, ...chosen };
      return cached(made, [scenario, ...Object.values(agreed)].join(), () =>
        secondEdition(reference, scenarios[scenario] ?? DOGFIGHT, agreed),
      );
    },
    missions: {
      scenarios: ids,
      standard: withObjectives.length > 0 ? withObjectives : ids,
      summaries,
      defaults: { ...limits, squadLimit: own.squads.limit },
    },
    cards: {
      builtIn: starter.id,
      starter,
      source,
      catalogueId: (card) => ('ship' in card ? pilotKey(card) : card.id),
      entryId: entryIdOf,
      weaponsGetRangeBonus: true,
    },
  };
}
