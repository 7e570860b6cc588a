import { place } from '../../../geometry/pose';
import { mean, sum, times } from '../../../numbers';
import type { Random } from '../../../random';
import { openInquiry } from '../../engine/core/apply';
import type { Choice } from '../../engine/core/commands';
import { changedGame } from '../../engine/core/copy';
import { intentOf, isOpen, meaning, Refused, type Inquiry, type Offer } from '../../engine/core/prompt';
import { Referee } from '../../engine/core/referee';
import type { GameState } from '../../engine/core/state';
import { IN_THE_APP } from '../../engine/core/ways';
import { slideOf } from '../../engine/movement/moves';
import { suggestedMarker } from '../../engine/setup/zones';
import { preferring } from '../../cards/lookup';
import { oddsAmong, outcomesOf } from '../../odds/attack-odds';
import type { Wits } from './levels';
import type { Guess, Outlook } from './outlook';

// Takes each option on a copy of the game, lets the referee play on to the end of the turn, and values what has come of it.

const GUESSES = 10;
const ROLLS = 5;
const PLACES = 6;
const MOST_STEPS = 300;
/** Of two options that come to the same, one that does something may have a use that is not seen. */
const BENEFIT_OF_DOUBT = 0.02;

/** Where one player's turn ends, or the exact odds take over. */
function isHorizon({ attack }: GameState, { kind, about = [], options }: Inquiry): boolean {
  if (kind === 'roll') return attack?.dice.attack === null && attack.damage === null;
  if (kind === 'maneuver') return about.length === 0 && options.length > 4;
  if (kind === 'target') return about.length === 0;
  return ['plan', 'order', 'playerOrder', 'obstacle', 'edge', 'deploy', 'stuck'].includes(kind);
}

interface Way {
  readonly offer: Offer;
  readonly choice: Choice;
}

const plainly = (offer: Offer): Way => ({ offer, choice: { kind: 'choose', option: offer.id } });

export class TryOut {
  private readonly game: Referee;
  private readonly guesses: readonly Guess[];

  constructor(
    private readonly outlook: Outlook,
    state: GameState,
    private readonly wits: Wits,
    private readonly random: Random,
  ) {
    const options = { ...state.options, ...IN_THE_APP };
    this.game = new Referee(outlook.game.rules, changedGame(state, { options }), 'measures');
    this.guesses = outlook.plainGuesses(outlook.positionOf(), GUESSES, random);
  }

  /** Among the options with these ids. Undefined if the copy offers none of them. */
  best(open: readonly string[]): Choice | undefined {
    const inquiry = openInquiry(this.game);
    const ways = inquiry ? this.waysOf(inquiry).filter(({ offer }) => open.includes(offer.id)) : [];
    if (!inquiry || ways.length <= 1) return ways.at(0)?.choice;
    const worths = this.worthsOf(inquiry, ways, this.wits.effort);
    return Math.max(...worths) > -Infinity ? ways[worths.indexOf(Math.max(...worths))].choice : undefined;
  }

  private waysOf(inquiry: Inquiry): Way[] {
    const { game, wits, random } = this;
    const { kind, ship, zone, shape } = inquiry;
    const wishes: ((offer: Offer) => boolean)[] = [
      ({ rare }) => !rare,
      // A move that takes the ruler would need the other player's hands twice.
      ({ move, doubtful }) => !move || !doubtful,
      ({ move }) => wits.weighsActions || !move || kind !== 'action',
    ];
    const offers = wishes.reduce<readonly Offer[]>(
      (left, wish) => preferring(left, wish),
      inquiry.options.filter(isOpen),
    );
    return offers.flatMap((offer): Way[] => {
      const { choice } = plainly(offer);
      if (zone && offer.intent?.kind === 'place' && !offer.intent.byApp)
        return times(PLACES, () =>
          suggestedMarker(zone, game.state.setup.mat, random, shape && ((pose) => place(pose, shape))),
        )
          .filter((pose) => pose !== undefined)
          .map((pose) => ({ offer, choice: { ...choice, pose: { ...pose, errorMm: 0, errorDeg: 0 } } }));
      const limit = offer.move && ship !== null ? slideOf(offer.move, game.ship(ship).size, game.rules.edition) : 0;
      const isExact = ship !== null && game.ship(ship).errorMm === 0;
      const shifts = limit > 0 && wits.effort > 1 && isExact ? [-limit, limit] : [];
      return [plainly(offer), ...shifts.map((shift) => ({ offer, choice: { ...choice, shift } }))];
    });
  }

  /** To the seat of the outlook. An option that is refused is the worst for whoever chooses. */
  private worthsOf(inquiry: Inquiry, ways: readonly Way[], effort: number): number[] {
    const { game } = this;
    const sign = inquiry.seat === this.outlook.seat ? 1 : -1;
    const [restore, luck] = [game.checkpoint(), this.random.integer(0, 2 ** 20)];
    return ways.map(({ offer, choice }) => {
      const worths = [];
      for (let rolled = 0; rolled < ROLLS; rolled++) {
        const draws = (game.draws = luck + 1000 * rolled);
        try {
          offer.take(choice);
          worths.push(this.playOn(effort / Math.sqrt(ways.length) / (rolled + 1)));
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          worths.push(-sign * Infinity);
        }
        const isCertain = game.draws === draws;
        restore();
        if (isCertain || effort < this.wits.effort) break;
      }
      return mean(worths) + (intentOf(inquiry, offer).kind === 'pass' ? 0 : sign * BENEFIT_OF_DOUBT);
    });
  }

  private playOn(effort: number): number {
    const { game } = this;
    for (let steps = 0; steps < MOST_STEPS && game.agenda.length > 0; steps++) {
      const [{ turn, phase }, restore] = [game.state, game.checkpoint()];
      const inquiry = game.runNext();
      const isOver = game.state.phase !== phase || game.state.turn?.ship !== turn?.ship;
      if (inquiry ? isHorizon(game.state, inquiry) : isOver && !game.state.result) {
        restore();
        break;
      }
      if (!inquiry) continue;
      const isOwnPick = inquiry.kind === 'pick' && effort >= 0;
      const ways = ['roll', 'modify', 'marker'].includes(inquiry.kind) ? [] : this.waysOf(inquiry);
      // A card that has been used is worth what its best answer gives, so that much is always looked into.
      if (ways.length > 1 && (ways.length <= effort || isOwnPick)) {
        const worths = this.worthsOf(inquiry, ways, ways.length <= effort ? effort / 3 : -1);
        return inquiry.seat === this.outlook.seat ? Math.max(...worths) : Math.min(...worths);
      }
      const offer = usualOffer(inquiry);
      offer?.take(plainly(offer).choice);
    }
    return this.worthNow();
  }

  private worthNow(): number {
    const { rules, state } = this.game;
    const [{ attack }, valueWith] = [state, this.outlook.valuerOf(state, this.guesses)];
    if (attack?.dice.attack !== null || attack.damage) return valueWith();
    const { distribution } = oddsAmong(outcomesOf(rules, state));
    return sum(distribution.map((chance, damage) => chance * valueWith(attack.defender, damage)));
  }
}

/** What is done without thinking. */
export function usualOffer<Each extends Pick<Offer, 'id' | 'blocked' | 'intent'>>({
  options,
  obvious,
  likeliest,
}: Pick<Inquiry, 'obvious' | 'likeliest'> & { readonly options: readonly Each[] }): Each | undefined {
  const open = options.filter(isOpen);
  return (
    meaning(open, { kind: 'roll', how: 'byApp' }) ??
    meaning(open, { kind: 'place', piece: 'marker', byApp: true }) ??
    open.find(({ id }) => id === (obvious ?? likeliest)) ??
    open.at(0)
  );
}
