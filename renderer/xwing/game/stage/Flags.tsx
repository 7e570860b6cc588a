import type { ReactNode } from 'react';
import { distance } from '../../../../shared/geometry/point';
import { turnBetween, type Pose } from '../../../../shared/geometry/pose';
import { measuredPoseOf, type MeasuredPose } from '../../../../shared/xwing/engine/core/state';
import { OBSTACLE_COUNT } from '../../../../shared/xwing/engine/setup/deployment';
import { useReadings } from '../../../camera/readings';
import { CAMERA_TEXT } from '../../../camera/text';
import { Button } from '../../../ui/Button';
import { useText } from '../../../ui/language';
import { Message } from '../../../ui/Message';
import { correct, play } from '../commands';
import { shipOf, useGame } from '../context';
import { GAME_TEXT } from '../text';
import { setGameUi, useGameUi } from '../ui-state';
import { CloseUp } from './CloseUp';

/** More would hide the table that they are about. */
const MOST_SHOWN = 2;

/** What is wrong on the real table. None of it stops the game. */
export function Flags(): ReactNode {
  const { game, names } = useGame();
  const camera = useText(CAMERA_TEXT);
  // Players who set down ships think that the obstacles are done.
  const seesShips = useReadings(({ readings }) => (readings?.sightings.ships.length ?? 0) > 0);
  const text = useText(GAME_TEXT);
  const adding = useGameUi((ui) => ui.adding);
  const misplaced = game.camera?.misplaced ?? [];
  const leave = (ship: string, pose: MeasuredPose): ReactNode => (
    <Button label={text.leaveIt} onClick={() => void correct({ tool: 'position', ship, pose })} />
  );
  const closeUp = (id: string, seen: Pose): ReactNode => {
    const ship = shipOf(game, id);
    return ship && <CloseUp size={ship.size} seen={seen} belongs={ship.belongs ?? ship} />;
  };
  const skip = <Button label={text.skip} onClick={() => setGameUi({ dialog: { name: 'skip' } })} />;
  const flags = [
    ...(seesShips && game.prompt?.kind === 'obstacle'
      ? [
          <Message key="obstacles" tone="warning" detail={camera.tapObstacle}>
            {camera.fewObstacles(game.obstacles.length, OBSTACLE_COUNT)}
          </Message>,
        ]
      : []),
    ...misplaced.map(({ ship, how, seen }) => (
      <Message
        key={ship}
        tone={how === 'notThereYet' ? 'hint' : 'warning'}
        action={
          <>
            {closeUp(ship, seen)}
            {leave(ship, seen)}
            {how === 'outOfTurn' && skip}
          </>
        }
      >
        {text.misplaced[how](names.ship(ship))}
      </Message>
    )),
    ...game.ships.flatMap(({ belongs, ...ship }) =>
      belongs && !misplaced.some((flag) => flag.ship === ship.id)
        ? [
            <Message
              key={ship.id}
              tone="warning"
              action={
                <>
                  {closeUp(ship.id, ship)}
                  {leave(ship.id, measuredPoseOf(ship))}
                </>
              }
            >
              {text.offTemplate(
                names.ship(ship.id),
                Math.round(distance(ship, belongs)),
                Math.round(Math.abs(turnBetween(ship.heading, belongs.heading))),
              )}
            </Message>,
          ]
        : [],
    ),
    ...(game.camera?.rejected ?? []).map(({ reason, anyway }, index) => (
      <Message key={index} tone="warning" action={<Button label={text.allowIt} onClick={() => void play(anyway)} />}>
        {text.rejected(names.reason(reason))}
      </Message>
    )),
  ];
  return (
    <>
      {adding && <Message tone="hint">{adding === 'obstacle' ? text.addObstacleHint : text.addMarkerHint}</Message>}
      {!game.result && flags.slice(0, MOST_SHOWN)}
    </>
  );
}
