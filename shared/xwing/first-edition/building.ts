import { slotsOf, type Condition, type Grants } from '../cards/card-set';

/** What a card's text or icons mean for squad building, where xwing-data does not say it. */
export interface BuildingRule {
  readonly takes?: readonly string[];
  readonly requires?: readonly Condition[];
  /** Lets the card into another faction's squad. */
  readonly orWith?: string;
  readonly grants?: Grants;
}

const skillFrom = (bound: number): Condition => ({ kind: 'least', value: 'initiative', bound });
const all = (...types: string[]): string[] => types.flatMap((type) => Array<string>(9).fill(type));
const differentMods = (extra: number): Grants => ({
  slots: slotsOf(...Array<string>(extra).fill('mod')),
  allDifferent: 'mod',
});

export const BUILDING_RULES: Readonly<Partial<Record<string, BuildingRule>>> = {
  emperorpalpatine: { takes: ['crew', 'crew'] },
  jabbathehutt: { takes: ['crew', 'crew'] },
  wookieecommandos: { takes: ['crew', 'crew'] },
  bombletgenerator: { takes: ['bomb', 'bomb'] },
  unguidedrockets: { takes: ['missile', 'missile'] },
  maul: { orWith: 'ezrabridger' },

  r2d6: { requires: [skillFrom(3), { kind: 'noSlot', value: 'ept' }] },
  virago: { requires: [skillFrom(4)] },
  blackone: { requires: [skillFrom(7)] },
  autothrusters: { requires: [{ kind: 'action', value: 'boost' }] },
  misthunter: { requires: [{ kind: 'upgrade', value: 'tractorbeam' }], grants: { slots: slotsOf('cannon') } },
  longrangescanners: {
    requires: [
      { kind: 'slot', value: 'torpedo' },
      { kind: 'slot', value: 'missile' },
    ],
  },
  lightweightframe: { requires: [{ kind: 'most', value: 'agility', bound: 2 }] },
  thrustcorrector: { requires: [{ kind: 'most', value: 'hull', bound: 4 }] },
  pulsedrayshield: {
    requires: [
      { kind: 'least', value: 'shields', bound: 1 },
      { kind: 'most', value: 'shields', bound: 1 },
    ],
  },

  royalguardtie: { requires: [skillFrom(5)], grants: differentMods(1) },
  awingtestpilot: { requires: [skillFrom(2)], grants: { allDifferent: 'ept' } },
  heavyscykinterceptor: { grants: { slots: [{ accepts: ['cannon', 'torpedo', 'missile'] }] } },
  lightscykinterceptor: { grants: { losesSlots: all('mod') } },
  tiex1: { grants: { discount: { slot: 'system', by: 4 } } },
  tiex7: { grants: { losesSlots: all('cannon', 'missile') } },
  tieshuttle: {
    grants: {
      losesSlots: all('torpedo', 'missile', 'bomb'),
      slots: slotsOf('crew', 'crew').map((slot) => ({ ...slot, mostCost: 4 })),
    },
  },
  smugglingcompartment: { grants: { slots: [...slotsOf('illicit'), { accepts: ['mod'], mostCost: 3 }] } },
  havoc: { grants: { losesSlots: ['crew'], slots: [...slotsOf('system'), { accepts: ['samd'], uniqueOnly: true }] } },
  vaksai: { grants: { ...differentMods(2), discount: { by: 1 } } },
  renegaderefit: { grants: { ...differentMods(1), discount: { slot: 'ept', by: 1 } } },
  starvipermkii: { grants: { slots: slotsOf('title'), allDifferent: 'title' } },
  os1arsenalloadout: { grants: { slots: slotsOf('torpedo', 'missile') } },
};
