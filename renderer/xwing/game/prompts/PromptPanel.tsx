import type { ReactNode } from 'react';
import { formatNumber } from '../../../../shared/language';
import type { Prompt, PromptKind } from '../../../../shared/xwing/engine/core/prompt';
import { term } from '../../../../shared/xwing/engine/core/vocabulary';
import { OBSTACLE_COUNT } from '../../../../shared/xwing/engine/setup/deployment';
import { capitalized, DICE_TEXT, questionText, resultText } from '../../../../shared/xwing/engine/text/log';
import { useText } from '../../../ui/language';
import { CardText } from '../../builder/CardText';
import { AssistAnswers } from '../assist/AssistAnswers';
import { callOf } from '../calls/call';
import { CallView } from '../calls/CallView';
import { ComputersTurn } from '../computer/ComputersTurn';
import { isComputersTurn, lonePlayerOf } from '../computer/turn';
import { shipOf, useGame } from '../context';
import { ShipBadge } from '../ShipBadge';
import { Guide } from '../guide/Guide';
import { useGameUi } from '../ui-state';
import { Habits } from './Habits';
import { ManeuverPrompt } from './ManeuverPrompt';
import { AttackSummary, ModifyDice } from './ModifyDice';
import { Options } from './Options';
import { Planning } from './Planning';
import './prompts.css';
import { Reminders } from './Reminders';
import { RollDice } from './RollDice';
import { DeployPrompt, MarkerPrompt, ObstacleKinds, ObstaclePrompt } from './SetUp';
import { PROMPT_TEXT } from './text';

const PLACING: readonly (PromptKind | undefined)[] = ['obstacle', 'marker', 'deploy'];

function Heading({ prompt }: { prompt: Prompt }): ReactNode {
  const { game, names, byCamera, ownSeat } = useGame();
  const text = useText(PROMPT_TEXT);
  const { seat: seated, deploying } = useGameUi();
  const { kind, roll, question } = prompt;
  // The attack's own summary has its range.
  const about = (prompt.about ?? []).filter((word) => !('range' in word));
  const [seat, ship] = [seated ?? prompt.seat ?? lonePlayerOf(game) ?? null, shipOf(game, deploying ?? prompt.ship)];
  const title = (): string => {
    if (kind === 'obstacle') return text.obstacleNumber(game.obstacles.length + 1, OBSTACLE_COUNT);
    if (kind === 'roll' && roll) return `${text.titles.roll} ${DICE_TEXT[names.language][roll.pool](roll.count)}`;
    if (kind === 'initiative' && game.scenario) return text.titles.playerOrder;
    if (kind === 'plan' && lonePlayerOf(game) !== undefined) return text.planAlone;
    if (kind === 'marker') return text.placeMarker(names.words(prompt.options[0].label));
    return kind === 'action' && about.length > 0 ? names.word(term('takeFreeAction')) : text.titles[kind];
  };
  const card = (kind === 'pick' || kind === 'deploy') && about.find((word) => 'card' in word);
  const flew = kind === 'action' && about.length === 0 && ship?.flown;
  const onPhone = byCamera ? text.byCameraOnPhone : text.byHandOnPhone;
  const hints = { ...(byCamera ? text.byCamera : text.byHand), ...(ownSeat !== null && onPhone) };
  // In a scenario the edges are chosen before anything is put down.
  const usual = kind === 'edge' && game.scenario && !game.assisted ? undefined : hints[kind];
  const hint =
    seated === null &&
    (question
      ? text.useRuler
      : game.assisted && byCamera && (kind === 'playerOrder' || kind === 'initiative')
        ? text.orJustBegin
        : kind === 'playerOrder'
          ? text.playerOrder
          : usual);
  const centre =
    byCamera && game.phase === 'setup' && game.markers.length === 1 && game.obstacles.length === 0 && game.markers[0];
  return (
    <header>
      <p className="row who">
        {ship && <ShipBadge ship={ship} />}
        {ship && <strong className="ship-name">{names.ship(ship.id)}</strong>}
        <span className={`player seat-${seat ?? 'none'}`}>{seat === null ? text.both : names.seat(seat)}</span>
      </p>
      <h2>{title()}</h2>
      {question && <p>{questionText(question, names)}</p>}
      {question?.marginMm !== undefined && (
        <p className="caution small">{text.margin(formatNumber(names.language, question.marginMm, 1))}</p>
      )}
      {about.length > 0 && <p>{capitalized(names.words(about))}</p>}
      {card && (
        <p className="muted small">
          <CardText text={{ en: names.card(card.card).text }} />
        </p>
      )}
      {flew && <p>{text.flew(names.word({ maneuver: flew }))}</p>}
      {centre && <p>{text.centreMarker(names.piece(centre.id))}</p>}
      {hint && <p className="muted small">{hint}</p>}
    </header>
  );
}

function Body({ prompt }: { prompt: Prompt }): ReactNode {
  switch (prompt.kind) {
    case 'obstacle':
      return <ObstaclePrompt prompt={prompt} />;
    case 'marker':
      return <MarkerPrompt prompt={prompt} />;
    case 'deploy':
      return <DeployPrompt prompt={prompt} />;
    case 'plan':
      return <Planning prompt={prompt} />;
    case 'maneuver':
      return <ManeuverPrompt prompt={prompt} />;
    case 'engage':
      return <AssistAnswers />;
    case 'roll':
      return prompt.roll && <RollDice request={prompt.roll} />;
    case 'modify':
      return prompt.roll && <ModifyDice prompt={prompt} pool={prompt.roll.pool} />;
    default:
      return <Options prompt={prompt} />;
  }
}

/** The one thing that the game is waiting for. `afterwards` is what can be done once it is over. */
export function PromptPanel({ afterwards }: { afterwards?: ReactNode }): ReactNode {
  const context = useGame();
  const { game, names } = context;
  const text = useText(PROMPT_TEXT);
  const { prompt, result } = game;
  if (isComputersTurn(game)) return <ComputersTurn />;
  return (
    <section className={PLACING.includes(prompt?.kind) ? 'prompt placing' : 'prompt'} aria-live="polite">
      {result && (
        <header>
          <p className="muted">{text.gameOver}</p>
          <h2 className="result">{resultText(result, names)}</h2>
          <p className="result">{game.score.join(' : ')}</p>
        </header>
      )}
      {result && afterwards}
      {prompt && (prompt.kind === 'engage' ? <CallView call={callOf(context)} /> : <Heading prompt={prompt} />)}
      <Guide />
      {(prompt?.kind === 'roll' ||
        prompt?.kind === 'ruling' ||
        prompt?.kind === 'ability' ||
        prompt?.kind === 'pick') && <AttackSummary />}
      {prompt && <Body prompt={prompt} />}
      {game.assisted && prompt?.kind === 'maneuver' && <AssistAnswers />}
      <ObstacleKinds />
      {prompt && <Habits prompt={prompt} />}
      <Reminders />
    </section>
  );
}
