import { ARCS } from '../../../geometry/arcs';
import { texts } from '../../../language';
import { ARC_TEXT } from '../../text';
import type { EventOf, GameEvent } from '../core/events';
import { answerWord } from '../core/rulings';
import type { Question, Score } from '../core/state';
import { term, type Face, type Pool, type Word } from '../core/vocabulary';
import { FORCE } from '../setup/setup';
import type { Names } from './names';
import { NOTE_TEXT } from './notes';

export const FACE_TEXT = texts<Record<Face, string>>(
  { hit: 'hit', crit: 'crit', evade: 'evade', focus: 'focus', blank: 'blank' },
  { hit: 'Treffer', crit: 'kritischer Treffer', evade: 'Ausweichen', focus: 'Fokus', blank: 'Leerseite' },
);

export const DICE_TEXT = texts<Record<Pool, (count: number) => string>>(
  {
    attack: (count) => `${count} attack ${count === 1 ? 'die' : 'dice'}`,
    defense: (count) => `${count} defense ${count === 1 ? 'die' : 'dice'}`,
  },
  { attack: (count) => `${count} Angriffswürfel`, defense: (count) => `${count} Verteidigungswürfel` },
);

const QUESTION_TEXT = texts<Record<Question['topic'], (ship: string, other: string) => string>>(
  {
    range: (ship, other) => `What is the range from ${ship} to ${other}?`,
    arc: (ship, other) => `Is ${other} in the arc of ${ship}?`,
    obstructed: (ship, other) => `Is the shot from ${ship} at ${other} obstructed?`,
    bump: (ship) => `Does ${ship} overlap another ship at the end of its template?`,
    obstacle: (ship) => `Has ${ship} hit the obstacle?`,
    mine: (ship) => `Has ${ship} hit the mine?`,
    edge: (ship) => `Is any part of ${ship} outside the play area?`,
    fits: (ship) => `Is there room for ${ship} to make this move?`,
    crossed: (ship, other) => `Has ${ship} moved through ${other}?`,
    between: (ship, other) => `Does the line of the attack by ${ship} go through ${other}?`,
  },
  {
    range: (ship, other) => `Welche Reichweite hat ${ship} zu ${other}?`,
    arc: (ship, other) => `Ist ${other} im Winkel von ${ship}?`,
    obstructed: (ship, other) => `Ist der Schuss von ${ship} auf ${other} versperrt?`,
    bump: (ship) => `Überschneidet sich ${ship} am Ende der Schablone mit einem Schiff?`,
    obstacle: (ship) => `Hat ${ship} das Hindernis getroffen?`,
    mine: (ship) => `Hat ${ship} die Mine getroffen?`,
    edge: (ship) => `Ragt ${ship} über die Spielfläche hinaus?`,
    fits: (ship) => `Hat ${ship} Platz für diese Bewegung?`,
    crossed: (ship, other) => `Hat sich ${ship} durch ${other} hindurch bewegt?`,
    between: (ship, other) => `Geht die Schusslinie von ${ship} durch ${other}?`,
  },
);

export function questionText({ topic, ship, other, detail }: Question, names: Names): string {
  const otherShip = other === null ? '' : names.piece(other);
  const asked = QUESTION_TEXT[names.language][topic](names.ship(ship), otherShip);
  const arc = topic === 'arc' && detail !== 'front' ? ARCS.find((each) => each === detail) : undefined;
  return arc ? `${asked} (${ARC_TEXT[names.language][arc]})` : asked;
}

const LOG_TEXT = texts(
  {
    round: (round: number) => `Round ${round}`,
    assistFromNow: 'From here on in Assist.',
    refereeFromNow: 'From here on with the full referee. Enter the tokens that lie on the table.',
    timeCalled: 'Time is called: this round is the last.',
    optionsChanged: 'The game’s options are changed.',
    scored: (player: string, points: string) => `${player}: ${points}`,
    wins: (player: string) => `${player} wins.`,
    draw: 'The game is a draw.',
    placed: (piece: string) => `Placed: ${piece}.`,
    removed: 'A piece is taken off the table.',
    overlaps: (ships: string) => `overlaps, and touches ${ships}`,
    offTemplate: 'set down off its template',
    status: {
      reserve: 'goes into reserve',
      destroyed: 'is destroyed',
      fled: 'flees, and is destroyed',
      docked: 'docks',
    },
    measured: 'Measured',
    locks: (ship: string, target: string) => `${ship} locks ${target}`,
    unlocks: (ship: string, target: string) => `${ship} gives up the lock on ${target}`,
    discards: (ship: string, card: string) => `${ship} discards ${card}.`,
    regains: (ship: string, card: string) => `${ship} gets ${card} back.`,
    flips: (ship: string, side: string) => `${ship} flips a card: ${side}.`,
    getsCondition: (ship: string, card: string) => `${ship} gets the condition ${card}.`,
    losesCondition: (ship: string, card: string) => `${ship} is rid of the condition ${card}.`,
    towedBy: (piece: string, ship: string) => `${ship} tows ${piece}.`,
    claimedBy: (piece: string, player: string) => `${piece} now scores for ${player}.`,
    facedown: 'a facedown damage card',
    faceup: (card: string) => `faceup: ${card}`,
    turnedDown: (card: string) => `${card} is turned facedown`,
    cardDiscarded: 'a damage card is discarded',
    deckRebuilt: 'The discards are shuffled into a new damage deck.',
    attacks: (attacker: string, defender: string) => `${attacker} attacks ${defender}`,
    final: 'final result',
    misses: 'The attack misses.',
    cancelled: (card: string) => `${card}: the dice are cancelled.`,
    hits: 'The attack hits:',
    rolls: 'roll',
    byHand: 'changed by hand',
  },
  {
    round: (round) => `Runde ${round}`,
    assistFromNow: 'Ab hier mit Assist.',
    refereeFromNow: 'Ab hier mit vollem Schiedsrichter. Tragt die Marker ein, die auf dem Tisch liegen.',
    timeCalled: 'Die Zeit ist um: Diese Runde ist die letzte.',
    optionsChanged: 'Die Einstellungen der Partie wurden geändert.',
    scored: (player, points) => `${player}: ${points}`,
    wins: (player) => `${player} gewinnt.`,
    draw: 'Das Spiel endet unentschieden.',
    placed: (piece) => `Gelegt: ${piece}.`,
    removed: 'Ein Teil wird vom Tisch genommen.',
    overlaps: (ships) => `Überschneidung, berührt ${ships}`,
    offTemplate: 'neben der Schablone abgestellt',
    status: {
      reserve: 'geht in Reserve',
      destroyed: 'ist zerstört',
      fled: 'flieht und ist zerstört',
      docked: 'dockt an',
    },
    measured: 'Nachgemessen',
    locks: (ship, target) => `${ship} erfasst ${target}`,
    unlocks: (ship, target) => `${ship} gibt die Zielerfassung auf ${target} ab`,
    discards: (ship, card) => `${ship} legt ${card} ab.`,
    regains: (ship, card) => `${ship} bekommt ${card} zurück.`,
    flips: (ship, side) => `${ship} dreht eine Karte um: ${side}.`,
    getsCondition: (ship, card) => `${ship} erhält den Zustand ${card}.`,
    losesCondition: (ship, card) => `${ship} verliert den Zustand ${card}.`,
    towedBy: (piece, ship) => `${ship} schleppt ${piece} ab.`,
    claimedBy: (piece, player) => `${piece} zählt jetzt für ${player}.`,
    facedown: 'eine verdeckte Schadenskarte',
    faceup: (card) => `offen: ${card}`,
    turnedDown: (card) => `${card} wird umgedreht`,
    cardDiscarded: 'eine Schadenskarte wird abgelegt',
    deckRebuilt: 'Die abgelegten Karten werden zu einem neuen Schadensstapel gemischt.',
    attacks: (attacker, defender) => `${attacker} greift ${defender} an`,
    final: 'Endergebnis',
    misses: 'Der Angriff verfehlt.',
    cancelled: (card) => `${card}: Die Würfel werden negiert.`,
    hits: 'Der Angriff trifft:',
    rolls: 'Wurf',
    byHand: 'von Hand geändert',
  },
);

export interface LogLine {
  readonly text: string;
  /** Shown after the text. */
  readonly dice?: { readonly pool: Pool; readonly faces: readonly Face[] };
  readonly heading?: true;
}

export const signed = (change: number): string => (change >= 0 ? `+${change}` : `−${-change}`);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const resultText = ({ winner }: Pick<EventOf<'game-ended'>, 'winner'>, names: Names): string =>
  winner === null ? LOG_TEXT[names.language].draw : LOG_TEXT[names.language].wins(names.seat(winner));

export const scoreReason = ({ why, cause }: Pick<Score, 'why' | 'cause'>, names: Names): string =>
  names.words([...(cause ? [cause] : []), why]);

function shipSentence(event: GameEvent, names: Names): string | undefined {
  const text = LOG_TEXT[names.language];
  if (!('ship' in event) || event.ship === null) return undefined;
  const ship = names.ship(event.ship);
  const because = 'cause' in event && event.cause ? ` (${names.word(event.cause)})` : '';
  switch (event.kind) {
    case 'moved': {
      if (!event.path) return `${ship} ${names.words(event.how)}.`;
      const bump = event.path.bumped && text.overlaps(event.touching.map((id) => names.ship(id)).join(', '));
      return `${ship}: ${[names.words(event.how), bump, event.belongs && text.offTemplate].filter(Boolean).join('; ')}.`;
    }
    case 'status-changed':
      return event.status === 'flying' || event.status === 'placed' || event.status === 'stowed'
        ? undefined
        : `${ship} ${text.status[event.status]}.`;
    case 'tokens-changed':
      return `${ship}: ${signed(event.change)} ${names.word(term(event.token))}${because}.`;
    case 'lock-changed':
      return `${(event.held ? text.locks : text.unlocks)(ship, names.piece(event.target))}${because}.`;
    case 'charges-changed':
      return `${ship}: ${names.word(term(event.pool === FORCE ? 'force' : 'charges'))} ${signed(event.change)}${because}.`;
    case 'shields-changed':
      return `${ship}: ${names.word(term('shields'))} ${signed(event.change)}${because}.`;
    case 'stat-adjusted':
      return `${ship}: ${names.word(term(event.stat))} ${signed(event.change)}.`;
    case 'upgrade-flipped':
      return (event.discarded ? text.discards : text.regains)(ship, names.upgrade(event.ship, event.upgrade));
    case 'upgrade-turned':
      return text.flips(ship, names.upgrade(event.ship, event.upgrade, event.back));
    case 'condition-changed':
      return (event.held ? text.getsCondition : text.losesCondition)(ship, names.card(event.condition.id).name);
    case 'card-tokens-changed': {
      if (event.token === 'noted') return undefined;
      const card = names.upgrade(event.ship, Number(event.key.replace('upgrade', '')));
      return `${ship}, ${card}: ${signed(event.change)} ${names.word(term(event.token))}.`;
    }
    case 'arc-rotated':
      return `${ship}: ${names.words([term('rotate'), term(event.arc)])}.`;
    case 'action-taken':
      return `${ship}, ${names.word(term(event.free ? 'freeAction' : 'action'))}: ${names.word(event.name)}.`;
    case 'card-dealt':
      return `${ship}: ${event.card.id === null ? text.facedown : text.faceup(names.card(event.card.id).name)}${because}.`;
    case 'card-flipped':
      return `${ship}: ${(event.card.faceup ? text.faceup : text.turnedDown)(names.card(event.card.id ?? '').name)}.`;
    case 'card-discarded':
      return `${ship}: ${text.cardDiscarded}.`;
    default:
      return undefined;
  }
}

function sentence(event: GameEvent, names: Names): string | undefined {
  const text = LOG_TEXT[names.language];
  switch (event.kind) {
    case 'initiative-given':
      return `${names.seat(event.seat)} ${names.word(term('hasInitiative'))}.`;
    case 'edges-chosen':
      return event.edges.map((edge, seat) => `${names.seat(seat === 0 ? 0 : 1)}: ${names.word(term(edge))}.`).join(' ');
    case 'options-changed':
      return text.optionsChanged;
    case 'mode-changed':
      return event.assisted ? text.assistFromNow : text.refereeFromNow;
    case 'dice-added':
      return `${capitalized(names.word(term(event.pool === 'attack' ? 'attack' : 'agility')))}: ${signed(event.change)}.`;
    case 'time-called':
      return text.timeCalled;
    case 'scored':
      return `${text.scored(names.seat(event.seat), signed(event.points))} (${scoreReason(event, names)}).`;
    case 'game-ended':
      return `${resultText(event, names)} ${event.cause ? names.word(event.cause) : ''}`;
    case 'obstacle-placed':
      return text.placed(names.word(term(event.obstacle.kind)));
    case 'device-placed':
      return text.placed(names.card(event.device.card).name);
    case 'marker-charged':
      return `${names.piece(event.marker)}: ${names.word(term('charges'))} ${signed(event.spent ? -1 : 1)}.`;
    case 'marker-set': {
      const { id, owner, carrier } = event.marker;
      if (carrier !== null) return text.towedBy(names.piece(id), names.ship(carrier));
      return owner === null ? text.placed(names.piece(id)) : text.claimedBy(names.piece(id), names.seat(owner));
    }
    case 'fuses-changed':
      return `${names.piece(event.device)}: ${names.word(term('fuse'))} ${signed(event.change)}.`;
    case 'piece-removed':
      return text.removed;
    case 'ruled':
      return `${text.measured}: ${questionText(event.question, names)} ${capitalized(names.word(answerWord(event.answer)))}.`;
    case 'deck-rebuilt':
      return text.deckRebuilt;
    case 'attack-declared': {
      const { attacker, defender, weapon, range, obstructed } = event.attack;
      const how: Word[] = [weapon, { range }, ...(obstructed ? [term('obstructed')] : [])];
      return `${text.attacks(names.ship(attacker), names.ship(defender))}: ${names.words(how)}.`;
    }
    case 'noted': {
      const [subject = '', detail = ''] = event.words.map((word) => names.word(word));
      return (NOTE_TEXT[names.language] as Partial<(typeof NOTE_TEXT)['en']>)[event.note]?.(subject, detail);
    }
    default:
      return shipSentence(event, names);
  }
}

function lineOf(event: GameEvent, names: Names): LogLine | undefined {
  const text = LOG_TEXT[names.language];
  switch (event.kind) {
    case 'round-began':
      return { text: text.round(event.round), heading: true };
    case 'dice-rolled': {
      const { pool, dice, reasons, final } = event;
      const count = `${DICE_TEXT[names.language][pool](event.count)}${final ? `, ${text.final}` : ''}`;
      const why = reasons.length > 0 ? `${names.words(reasons)}: ` : '';
      return { text: capitalized(`${why}${count}`), dice: { pool, faces: dice.map(({ face }) => face) } };
    }
    case 'dice-modified': {
      const by = event.cause ? names.word(event.cause) : text.byHand;
      return { text: capitalized(by), dice: { pool: event.pool, faces: event.dice.map(({ face }) => face) } };
    }
    case 'attack-resolved': {
      const faces = [...Array<Face>(event.hits).fill('hit'), ...Array<Face>(event.crits).fill('crit')];
      const by = event.cause && names.word(event.cause);
      if (faces.length === 0) return { text: by ? text.cancelled(by) : text.misses };
      return { text: by ? `${by}:` : text.hits, dice: { pool: 'attack', faces } };
    }
    case 'rolled': {
      const who = event.ship === null ? '' : `${names.ship(event.ship)}, `;
      const why = event.cause ? ` (${names.word(event.cause)})` : '';
      return {
        text: capitalized(`${who}${text.rolls}${why}`),
        dice: { pool: event.pool ?? 'attack', faces: event.faces },
      };
    }
    default: {
      const said = sentence(event, names);
      return said === undefined ? undefined : { text: said };
    }
  }
}

/** Bookkeeping that the line before or after it already tells. */
function goesWithoutSaying(event: GameEvent, before: GameEvent | undefined): boolean {
  if (event.kind === 'piece-removed') return before?.kind === 'noted';
  if (event.kind === 'device-placed') return before?.kind === event.kind && before.device.card === event.device.card;
  if (event.kind !== 'tokens-changed') return false;
  const cause = event.cause && 'term' in event.cause ? event.cause.term : null;
  return cause === 'endPhase' || (event.cause === null && before?.kind === 'action-taken');
}

/** A card's name may end in a mark of its own. */
const punctuated = (line: LogLine): LogLine => ({ ...line, text: line.text.replace(/([!?])\.(?=\s|$)/g, '$1') });

export const logLines = (events: readonly GameEvent[], names: Names): LogLine[] =>
  events
    .flatMap((event, index) => (goesWithoutSaying(event, events[index - 1]) ? [] : (lineOf(event, names) ?? [])))
    .map(punctuated);
