import type { Option } from '../../../../shared/xwing/engine/core/prompt';
import type { ShipView } from '../../../../shared/xwing/engine/core/view';
import { term } from '../../../../shared/xwing/engine/core/vocabulary';
import { capitalized, DICE_TEXT, questionText, resultText } from '../../../../shared/xwing/engine/text/log';
import type { Names } from '../../../../shared/xwing/engine/text/names';
import { ASSIST_TEXT } from '../assist/text';
import { bestShots, currentVolley } from '../assist/volleys';
import { computersCall, isComputersTurn } from '../computer/turn';
import { shipOf, type GameContext } from '../context';
import { PROMPT_TEXT } from '../prompts/text';
import type { Flag } from './flags';

/** The one thing that matters now, in few words. */
export interface Call {
  readonly ship?: ShipView;
  readonly title: string;
  /** Each may be about another ship. The `aside` is shown, but not spoken. */
  readonly lines: readonly { readonly ship?: ShipView; readonly says: string; readonly aside?: string }[];
  readonly hint?: string;
  /** The players should look at the screen. */
  readonly urgent?: true;
  readonly silent?: true;
}

type Aim = Pick<NonNullable<Option['shot']>, 'range' | 'obstructed'> & Pick<Option, 'doubtful'>;

/** Such as "range 2, obstructed". */
const aimText = ({ range, obstructed, doubtful }: Aim, names: Names): string =>
  [
    names.word({ range }),
    ...(obstructed ? [names.word(term('obstructed'))] : []),
    ...(doubtful ? [PROMPT_TEXT[names.language].tooClose] : []),
  ].join(', ');

function volleyCall({ game, names }: GameContext): Call {
  const text = ASSIST_TEXT[names.language];
  const volley = currentVolley(game);
  const isTimeUp = game.lastRound === null && game.timeUp;
  const hint = game.deciding ? text.decided : isTimeUp ? text.timeUp : undefined;
  if (game.options.assistance !== 'full')
    return { title: names.word(term('combat')), lines: [], hint: hint ?? text.byRuler };
  if (!volley)
    return { title: game.volleys.length > 0 ? text.allFired : text.noShots, lines: [], hint: hint ?? text.flyOn };
  const lines = bestShots(volley).map((best) => ({
    ship: shipOf(game, best.target),
    says: aimText(best, names),
    aside: volley.shots
      .filter(({ target }) => target === best.target)
      .map((shot) => {
        const { primary, weapon, dice, range } = shot;
        const how = [...(primary && shot === best ? [] : [weapon]), ...(range === best.range ? [] : [{ range }])];
        return `${names.words(how)} ${text.dice(dice.attack, dice.defense)}`.trim();
      })
      .join(' · '),
  }));
  return { ship: shipOf(game, volley.ship), title: names.ship(volley.ship), lines, hint: hint ?? text.diceHint };
}

export function callOf(context: GameContext): Call {
  const { game, names } = context;
  const { prompt, result, attack } = game;
  const text = PROMPT_TEXT[names.language];
  if (!prompt) return { title: result ? resultText(result, names) : '', lines: [{ says: game.score.join(' : ') }] };
  if (isComputersTurn(game)) return computersCall(context);
  const ship = shipOf(game, prompt.ship);
  if (prompt.question)
    return { title: text.titles.ruling, lines: [{ says: questionText(prompt.question, names) }], urgent: true };
  if (prompt.kind === 'engage') return volleyCall(context);
  if (prompt.kind === 'roll' && prompt.roll) {
    const dice = capitalized(DICE_TEXT[names.language][prompt.roll.pool](prompt.roll.count));
    const why = attack ? aimText(attack, names) : names.words(prompt.about ?? []);
    return { ship, title: dice, lines: [{ says: why }], urgent: attack || game.round === 0 ? undefined : true };
  }
  if (prompt.kind === 'target' && ship) {
    const aims = new Map(
      prompt.options
        .toReversed()
        .flatMap(({ target, shot, doubtful }) => (shot ? [[target, { ...shot, doubtful }]] : [])),
    );
    const lines = [...aims]
      .reverse()
      .map(([target, aim]) => ({ ship: shipOf(game, target), says: aimText(aim, names) }));
    return { ship, title: names.ship(ship.id), lines };
  }
  const asks = text.titles[prompt.kind];
  if (!ship) return { title: asks, lines: [], hint: context.byCamera ? text.byCamera[prompt.kind] : undefined };
  const isUnexpected = ['ability', 'pick', 'reposition', 'damageCard'].includes(prompt.kind);
  const about = names.words(
    prompt.kind === 'ability'
      ? prompt.options.flatMap(({ intent }) => (intent.kind === 'ability' ? [intent.source] : []))
      : (prompt.about ?? []),
  );
  return { ship, title: names.ship(ship.id), lines: [{ says: asks, aside: about }], urgent: isUnexpected || undefined };
}

/** A `fresh` flag comes before the game's own call, but not before a game that is waiting for the ruler. */
export function callAmong(context: GameContext, flags: readonly Flag[], fresh: string | undefined): Call {
  const [own, flag] = [callOf(context), flags.find(({ key }) => key === fresh)];
  if (flag?.call === undefined || own.urgent) return own;
  const { ship, call } = flag;
  return ship
    ? { ship, title: context.names.ship(ship.id), lines: [{ says: call }], urgent: true }
    : { title: call, lines: [], urgent: true };
}

export const spokenOf = ({ title, lines, silent }: Call, names: Names): string =>
  [silent ? '' : title, ...lines.map(({ ship, says }) => (ship ? `${names.ship(ship.id)}: ${says}` : says))]
    .filter(Boolean)
    .join('. ');
