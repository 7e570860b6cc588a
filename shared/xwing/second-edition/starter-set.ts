import {
  slotsOf,
  type CardSet,
  type PilotCard,
  type PrimaryWeapon,
  type ShipAction,
  type ShipCard,
  type UpgradeCard,
  type UpgradeSide,
  type Wording,
} from '../cards/card-set';

// Enough Second Edition to play with no card pack. The ids and numbers are the printed cards', with the points of
// September 2024, so a squad built here also opens with a pack. The wording is our own.

const say = (en: string, de: string): Wording => ({ en, de });
const NO_TEXT = say('', '');

/** From `lock`, `boost!` for a red action, `evade?` for a purple one, or `barrelroll>lock!` for a linked one. */
export function actionOf(code: string): ShipAction {
  const [first, linked] = code.split('>').map((part) => ({
    type: part.replace(/\W/, ''),
    difficulty: part.endsWith('!') ? 'red' : part.endsWith('?') ? 'purple' : 'white',
  }));
  return code.includes('>') ? { ...first, linked } : first;
}

interface Hull extends Pick<PilotCard, 'faction' | 'ship' | 'stats' | 'actions'> {
  readonly more?: Partial<Pick<PilotCard, 'shipAbility' | 'slots'>>;
}

type Numbers = readonly [arc: PrimaryWeapon['arc'], dice: number, agility: number, hull: number, shields: number];

const hull = (
  faction: string,
  id: string,
  name: Wording,
  size: ShipCard['size'],
  [arc, dice, agility, points, shields]: Numbers,
  actions: string,
  dial: string,
  more?: Hull['more'],
): Hull => ({
  faction,
  ship: { id, name, size, dial: dial.split(' ') },
  stats: { weapons: [{ arc, dice }], agility, hull: points, shields },
  actions: actions.split(' ').map(actionOf),
  more,
});

const AUTOTHRUSTERS = {
  shipAbility: {
    name: say('Autothrusters', 'Automatische Schubdüsen'),
    text: say(
      'Any action may be followed by a red barrel roll or a red boost.',
      'Auf jede Aktion darf eine rote Fassrolle oder ein roter Schub folgen.',
    ),
  },
};

const HARDPOINT = {
  shipAbility: {
    name: say('Weapon Hardpoint', 'Waffenaufhängung'),
    text: say(
      'One more slot, for a cannon, a torpedo or a missile.',
      'Ein weiterer Platz für eine Kanone, einen Torpedo oder eine Rakete.',
    ),
  },
  slots: [{ accepts: ['cannon', 'torpedo', 'missile'] }],
};

const X_WING = hull(
  'rebelalliance',
  't65xwing',
  say('T-65 X-wing', 'T-65-X-Flügler'),
  'small',
  ['front', 3, 2, 4, 2],
  'focus lock barrelroll',
  '1BB 1FB 1NB 2TW 2BB 2FB 2NB 2YW 3ER 3TW 3BW 3FW 3NW 3YW 3RR 4FW 4KR',
);
const Y_WING = hull(
  'rebelalliance',
  'btla4ywing',
  say('BTL-A4 Y-wing', 'BTL-A4-Y-Flügler'),
  'small',
  ['front', 2, 1, 6, 2],
  'focus lock barrelroll! reload!',
  '1BB 1FB 1NB 2TW 2BW 2FB 2NW 2YW 3TR 3BW 3FW 3NW 3YR 4FR 4KR',
);
const U_WING = hull(
  'rebelalliance',
  'ut60duwing',
  say('UT-60D U-wing', 'UT-60D-U-Flügler'),
  'medium',
  ['front', 3, 2, 5, 3],
  'focus lock coordinate!',
  '0OR 1BB 1FB 1NB 2TW 2BB 2FB 2NB 2YW 3BW 3FW 3NW 4FW',
);
const YT_1300 = hull(
  'rebelalliance',
  'modifiedyt1300lightfreighter',
  say('Modified YT-1300', 'Modifizierter YT-1300'),
  'large',
  ['doubleTurret', 3, 1, 8, 5],
  'focus lock boost! rotatearc',
  '1BW 1FB 1NW 2TW 2BB 2FB 2NB 2YW 3LR 3TW 3BW 3FB 3NW 3YW 3PR 4FW 4KR',
);
const TIE = hull(
  'galacticempire',
  'tielnfighter',
  say('TIE/ln Fighter', 'TIE/ln-Jäger'),
  'small',
  ['front', 2, 3, 3, 0],
  'focus evade barrelroll',
  '1TW 1YW 2TW 2BB 2FB 2NB 2YW 3TW 3BW 3FB 3NW 3YW 3KR 4FW 4KR 5FW',
);
const INTERCEPTOR = hull(
  'galacticempire',
  'tieininterceptor',
  say('TIE/in Interceptor', 'TIE/in-Abfangjäger'),
  'small',
  ['front', 3, 3, 3, 0],
  'focus evade barrelroll boost',
  '1TW 1YW 2TB 2BB 2FB 2NB 2YB 3LR 3TW 3BW 3FB 3NW 3YW 3PR 4FB 4KR 5FW',
  AUTOTHRUSTERS,
);
const DECIMATOR = hull(
  'galacticempire',
  'vt49decimator',
  say('VT-49 Decimator', 'VT-49-Decimator'),
  'large',
  ['doubleTurret', 3, 0, 12, 4],
  'focus lock reinforce rotatearc coordinate!',
  '1TR 1BB 1FB 1NB 1YR 2TW 2BW 2FB 2NW 2YW 3TW 3BW 3FW 3NW 3YW 4FW',
);
const T_70 = hull(
  'resistance',
  't70xwing',
  say('T-70 X-wing', 'T-70-X-Flügler'),
  'small',
  ['front', 3, 2, 4, 3],
  'focus lock boost',
  '1BB 1FB 1NB 2TW 2BB 2FB 2NB 2YW 3ER 3TW 3BW 3FB 3NW 3YW 3RR 4FW 4KR',
  HARDPOINT,
);
const A_WING = hull(
  'resistance',
  'rz2awing',
  say('RZ-2 A-wing', 'RZ-2-A-Flügler'),
  'small',
  ['singleTurret', 2, 3, 2, 2],
  'focus evade lock barrelroll boost',
  '1TW 1YW 2TB 2BB 2FB 2NB 2YB 3LR 3TW 3BB 3FB 3NB 3YW 3PR 4FB 5FB 5KR',
  {
    shipAbility: {
      name: say('Refined Gyrostabilizers', 'Verbesserte Gyrostabilisatoren'),
      text: say(
        'The turret points only ahead or behind. Any action may be followed by a red boost or a red rotate.',
        'Der Turm zeigt nur nach vorn oder hinten. Auf jede Aktion darf ein roter Schub oder ein rotes Rotieren folgen.',
      ),
    },
  },
);
const TIE_FO = hull(
  'firstorder',
  'tiefofighter',
  say('TIE/fo Fighter', 'TIE/eo-Jäger'),
  'small',
  ['front', 2, 3, 3, 1],
  'focus evade lock barrelroll',
  '1TW 1YW 2LR 2TB 2BB 2FB 2NB 2YB 2PR 3TW 3BW 3FB 3NW 3YW 4FW 4KR 5FW',
);
const SILENCER = hull(
  'firstorder',
  'tievnsilencer',
  say('TIE/vn Silencer', 'TIE/vn-Dämpfer'),
  'small',
  ['front', 3, 3, 4, 2],
  'focus lock barrelroll boost',
  '1TW 1YW 2TB 2BB 2FB 2NB 2YB 3ER 3TW 3BW 3FB 3NW 3YW 3RR 4FB 4KR 5FB',
  AUTOTHRUSTERS,
);
const XI_SHUTTLE = hull(
  'firstorder',
  'xiclasslightshuttle',
  say('Xi-class Light Shuttle', 'Leichte Fähre der Xi-Klasse'),
  'medium',
  ['front', 2, 2, 5, 2],
  'focus lock! coordinate! jam',
  '0OR 1BB 1FB 1NB 2TW 2BB 2FB 2NB 2YW 3TR 3BW 3FW 3NW 3YR 4FW',
);

/** A pilot with an ability is limited to one. */
function pilot(
  { more, ...ship }: Hull,
  id: string,
  name: Wording,
  [initiative, cost, loadout]: readonly number[],
  slots: string,
  own: Partial<PilotCard> = {},
): PilotCard {
  return {
    ...ship,
    id,
    name,
    caption: '',
    limited: own.text ? 1 : 0,
    bannedIn: [],
    initiative,
    cost,
    loadout,
    slots: [...slotsOf(...slots.split(' ').filter(Boolean)), ...(more?.slots ?? [])],
    fixedUpgrades: null,
    text: NO_TEXT,
    shipAbility: more?.shipAbility ?? null,
    keywords: [],
    ...own,
  };
}

const PILOTS: PilotCard[] = [
  pilot(
    X_WING,
    'lukeskywalker',
    { en: 'Luke Skywalker' },
    [5, 6, 24],
    'talent torpedo astromech modification force-power configuration',
    {
      text: say(
        'May recover 1 Force whenever he is chosen as a target.',
        'Darf 1 Macht wiederherstellen, sobald er als Ziel gewählt wird.',
      ),
      force: { value: 2, recovers: 1 },
      keywords: ['lightside'],
    },
  ),
  pilot(
    X_WING,
    'wedgeantilles',
    { en: 'Wedge Antilles' },
    [6, 5, 9],
    'talent talent torpedo astromech modification configuration',
    {
      text: say('His targets have one defense die fewer.', 'Seine Ziele haben einen Verteidigungswürfel weniger.'),
    },
  ),
  pilot(
    X_WING,
    'redsquadronveteran',
    say('Red Squadron Veteran', 'Veteran der roten Staffel'),
    [3, 5, 3],
    'talent astromech configuration',
  ),
  pilot(
    Y_WING,
    'graysquadronbomber',
    say('Gray Squadron Bomber', 'Bomber der grauen Staffel'),
    [2, 4, 8],
    'device modification missile',
  ),
  pilot(
    Y_WING,
    'goldsquadronveteran',
    say('Gold Squadron Veteran', 'Veteran der Gold-Staffel'),
    [3, 4, 6],
    'turret modification missile',
  ),
  pilot(
    U_WING,
    'bluesquadronscout',
    say('Blue Squadron Scout', 'Aufklärer der blauen Staffel'),
    [2, 5, 6],
    'modification configuration',
  ),
  pilot(
    YT_1300,
    'outerrimsmuggler',
    say('Outer Rim Smuggler', 'Schmuggler aus dem Outer Rim'),
    [1, 7, 6],
    'missile gunner',
  ),

  pilot(TIE, 'academypilot', say('Academy Pilot', 'Pilot der Akademie'), [1, 2, 0], ''),
  pilot(TIE, 'blacksquadronace', say('Black Squadron Ace', 'Fliegerass der schwarzen Staffel'), [3, 2, 0], ''),
  pilot(TIE, 'maulermithel', { en: '“Mauler” Mithel' }, [5, 3, 4], 'talent cannon', {
    text: say('One more attack die at range 1.', 'Ein Angriffswürfel mehr in Reichweite 1.'),
  }),
  pilot(TIE, 'nightbeast', say('“Night Beast”', '„Nachtbestie“'), [2, 3, 4], 'talent talent', {
    text: say(
      'A blue maneuver that is flown in full allows a focus action.',
      'Ein vollständig geflogenes blaues Manöver erlaubt eine Fokus-Aktion.',
    ),
  }),
  pilot(
    INTERCEPTOR,
    'alphasquadronpilot',
    say('Alpha Squadron Pilot', 'Pilot der Alpha-Staffel'),
    [1, 4, 2],
    'talent configuration',
  ),
  pilot(
    INTERCEPTOR,
    'sabersquadronace',
    say('Saber Squadron Ace', 'Fliegerass der Saber-Staffel'),
    [4, 4, 3],
    'talent configuration',
  ),
  pilot(
    DECIMATOR,
    'patrolleader',
    say('Patrol Leader', 'Patrouillenführer'),
    [2, 7, 12],
    'torpedo crew device modification gunner',
  ),

  pilot(
    T_70,
    'poedameron',
    { en: 'Poe Dameron' },
    [6, 7, 25],
    'talent astromech modification modification torpedo title configuration tech',
    {
      text: say(
        'For 1 charge, an action may be followed by any white one, taken as red.',
        'Für 1 Ladung darf auf eine Aktion eine beliebige weiße folgen, die als rot gilt.',
      ),
      charges: { value: 1, recovers: 1 },
    },
  ),
  pilot(
    T_70,
    'bluesquadronrookie',
    say('Blue Squadron Rookie', 'Anfängerpilot der blauen Staffel'),
    [1, 5, 4],
    'astromech modification configuration tech',
  ),
  pilot(
    T_70,
    'blacksquadronace-t70xwing',
    say('Black Squadron Ace', 'Fliegerass der schwarzen Staffel'),
    [4, 5, 10],
    'talent astromech modification configuration tech',
  ),
  pilot(
    A_WING,
    'bluesquadronrecruit',
    say('Blue Squadron Recruit', 'Rekrut der blauen Staffel'),
    [1, 4, 4],
    'talent tech',
  ),
  pilot(
    A_WING,
    'greensquadronexpert',
    say('Green Squadron Expert', 'Elitepilot der grünen Staffel'),
    [3, 4, 2],
    'talent talent tech',
  ),

  pilot(TIE_FO, 'epsilonsquadroncadet', say('Epsilon Squadron Cadet', 'Kadett der Epsilon-Staffel'), [1, 3, 2], 'tech'),
  pilot(
    TIE_FO,
    'omegasquadronace',
    say('Omega Squadron Ace', 'Fliegerass der Omega-Staffel'),
    [3, 3, 4],
    'talent modification modification tech',
  ),
  pilot(TIE_FO, 'scorch', { en: '“Scorch”' }, [4, 3, 6], 'talent talent modification tech', {
    text: say(
      'If unstressed, may take 1 stress for one more die with the primary weapon.',
      'Darf, wenn ungestresst, 1 Stress für einen Würfel mehr mit der Primärwaffe nehmen.',
    ),
  }),
  pilot(TIE_FO, 'longshot', { en: '“Longshot”' }, [3, 3, 8], 'talent modification tech tech', {
    text: say(
      'One more die with the primary weapon at range 3.',
      'Ein Würfel mehr mit der Primärwaffe in Reichweite 3.',
    ),
  }),
  pilot(
    SILENCER,
    'firstordertestpilot',
    say('First Order Test Pilot', 'Testpilot der Ersten Ordnung'),
    [4, 5, 5],
    'talent torpedo missile tech configuration',
  ),
  pilot(
    XI_SHUTTLE,
    'firstordercourier',
    say('First Order Courier', 'Kurier der Ersten Ordnung'),
    [2, 4, 10],
    'crew modification tech tech',
  ),
];

const upgrade = (
  id: string,
  name: Wording,
  slot: string,
  cost: number,
  text: Wording,
  { attack, charges, ...own }: Partial<UpgradeCard & UpgradeSide> = {},
): UpgradeCard => ({
  id,
  name,
  limited: 0,
  bannedIn: [],
  slots: [slot],
  cost,
  oncePerShip: true,
  restrictions: [],
  grants: {},
  sides: [{ name, text, attack, charges }],
  ...own,
});

const charges = (value: number): UpgradeSide['charges'] => ({ value, recovers: 0 });
const GUIDED = { minRange: 2, maxRange: 3, arc: 'front', ordnance: true, requires: ['lock'], charges: 1 } as const;
const TURRET = { grants: { actions: [actionOf('rotatearc')] } };

const UPGRADES: UpgradeCard[] = [
  upgrade(
    'predator',
    say('Predator', 'Jagdinstinkt'),
    'talent',
    3,
    say(
      'With the primary weapon and the target in the bullseye, one attack die may be rerolled.',
      'Mit der Primärwaffe und dem Ziel im zentralen Winkel darf ein Angriffswürfel neu geworfen werden.',
    ),
  ),
  upgrade(
    'marksmanship',
    say('Marksmanship', 'Treffsicherheit'),
    'talent',
    1,
    say(
      'With the target in the bullseye, one hit may become a crit.',
      'Mit dem Ziel im zentralen Winkel darf ein Treffer kritisch werden.',
    ),
  ),
  upgrade(
    'heroic',
    say('Heroic', 'Heroisch'),
    'talent',
    2,
    say(
      'An own roll of two or more dice that shows only blanks may be rerolled.',
      'Ein eigener Wurf aus mindestens zwei Würfeln, der nur Leerseiten zeigt, darf neu geworfen werden.',
    ),
    { restrictions: [[{ kind: 'faction', value: 'resistance' }]] },
  ),
  upgrade(
    'fanatical',
    say('Fanatical', 'Fanatisch'),
    'talent',
    2,
    say(
      'With no shields left, the primary weapon may turn one focus into a hit.',
      'Ohne Schilde darf die Primärwaffe einen Fokus in einen Treffer ändern.',
    ),
    { restrictions: [[{ kind: 'faction', value: 'firstorder' }]] },
  ),
  upgrade(
    'protontorpedoes',
    say('Proton Torpedoes', 'Protonentorpedos'),
    'torpedo',
    12,
    say(
      'Needs a lock on the target and costs 1 charge. One hit becomes a crit.',
      'Braucht eine Zielerfassung auf das Ziel und kostet 1 Ladung. Ein Treffer wird kritisch.',
    ),
    { charges: charges(2), attack: { dice: 4, ...GUIDED } },
  ),
  upgrade(
    'concussionmissiles',
    say('Concussion Missiles', 'Erschütterungsraketen'),
    'missile',
    5,
    say(
      'Needs a lock on the target and costs 1 charge. After a hit, the target and every ship up to range 1 of it expose a damage card.',
      'Braucht eine Zielerfassung auf das Ziel und kostet 1 Ladung. Nach einem Treffer decken das Ziel und alle Schiffe bis Reichweite 1 davon eine Schadenskarte auf.',
    ),
    { charges: charges(3), attack: { dice: 3, ...GUIDED } },
  ),
  upgrade(
    'ioncannonturret',
    say('Ion Cannon Turret', 'Ionengeschütz'),
    'turret',
    5,
    say(
      'The first result that gets through is 1 damage, and each further one an ion token.',
      'Das erste Ergebnis, das durchkommt, ist 1 Schaden, jedes weitere ein Ionenmarker.',
    ),
    { ...TURRET, attack: { dice: 3, minRange: 1, maxRange: 2, arc: 'singleTurret', ordnance: false } },
  ),
  upgrade(
    'dorsalturret',
    say('Dorsal Turret', 'Dorsaler Geschützturm'),
    'turret',
    2,
    say('A plain turret weapon.', 'Eine einfache Turmwaffe.'),
    { ...TURRET, attack: { dice: 2, minRange: 1, maxRange: 2, arc: 'singleTurret', ordnance: false } },
  ),
  upgrade(
    'protonbombs',
    say('Proton Bombs', 'Protonenbomben'),
    'device',
    5,
    say(
      'For 1 charge, drop a proton bomb with the straight 1 in the System Phase.',
      'Für 1 Ladung in der Systemphase eine Protonenbombe mit der Geraden 1 abwerfen.',
    ),
    { charges: charges(2) },
  ),
  upgrade(
    'proximitymines',
    say('Proximity Mines', 'Annäherungsminen'),
    'device',
    10,
    say(
      'For 1 charge, drop a proximity mine with the straight 1 in the System Phase. The charges never come back.',
      'Für 1 Ladung in der Systemphase eine Annäherungsmine mit der Geraden 1 abwerfen. Die Ladungen kommen nie zurück.',
    ),
    { charges: { value: 2, recovers: 0, final: true } },
  ),
  upgrade(
    'shieldupgrade',
    say('Shield Upgrade', 'Verbesserte Schilde'),
    'modification',
    8,
    say('One more shield.', 'Ein Schild mehr.'),
    { grants: { stats: { shields: 1 } } },
  ),
  upgrade(
    'r4astromech',
    say('R4 Astromech', 'R4-Astromechdroide'),
    'astromech',
    2,
    say(
      'Straights, banks and turns of speed 1 and 2 are one step easier.',
      'Geraden, Drehungen und Wenden mit Geschwindigkeit 1 und 2 sind eine Stufe leichter.',
    ),
    { restrictions: [[{ kind: 'size', value: 'small' }]] },
  ),
  upgrade(
    'perceptivecopilot',
    say('Perceptive Copilot', 'Aufmerksamer Co-Pilot'),
    'crew',
    8,
    say('A focus action gives a second focus token.', 'Eine Fokus-Aktion gibt einen zweiten Fokusmarker.'),
  ),
  upgrade(
    'advancedoptics',
    say('Advanced Optics', 'Verbesserte Optik'),
    'tech',
    5,
    say(
      'A focus token may be spent to turn one blank attack die into a hit.',
      'Ein Fokusmarker darf ausgegeben werden, um einen leeren Angriffswürfel in einen Treffer zu ändern.',
    ),
  ),
];

export const STARTER_SET: CardSet = { id: 'starter', edition: 'second', pilots: PILOTS, upgrades: UPGRADES };
