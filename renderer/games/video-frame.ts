import type { Language } from '../../shared/language';
import { isOnTable } from '../../shared/xwing/engine/core/state';
import { SEATS } from '../../shared/xwing/engine/core/vocabulary';
import type { LogLine } from '../../shared/xwing/engine/text/log';
import { Names } from '../../shared/xwing/engine/text/names';
import { hullLeft, type Scene } from '../../shared/xwing/replay/scene';
import type { Step } from '../../shared/xwing/replay/steps';
import { Painter } from '../table/painter';
import { COLOURS, SEAT_COLOURS } from '../table/palette';
import { drawnTable } from '../table/projection';
import { isListed } from '../xwing/game/Condition';
import { FACE_SYMBOLS, STAT_SYMBOLS } from '../xwing/ships/symbols';
import { GAME_TEXT } from '../xwing/game/text';
import { latestLines, momentName } from '../xwing/replay/captions';
import { drawFrame, type Frame } from '../xwing/replay/draw-step';

export const VIDEO_SIZE = { width: 1280, height: 720 };

/** Beside the table. */
const PANEL = { left: 735, width: 525, rosterTop: 115, rosterHeight: 300, bottom: 695, line: 27 };
const INK = {
  text: '#eaf1fb',
  muted: '#a3b4cc',
  hull: '#ffe066',
  shields: '#7fdcff',
  attack: '#c8341c',
  defense: '#0c7f5e',
};

type Pen = CanvasRenderingContext2D;

const plain = (px: number, weight = 500): string => `${weight} ${px}px "Exo 2 Variable"`;

function write(pen: Pen, text: string, [x, y]: readonly number[], font: string, colour: string, width?: number): void {
  Object.assign(pen, { font, fillStyle: colour, globalAlpha: 1 });
  pen.fillText(text, x, y, width);
}

function wrap(pen: Pen, text: string, font: string): string[] {
  pen.font = font;
  const rows = [''];
  for (const word of text.split(/\s+/)) {
    const longer = `${rows[rows.length - 1]} ${word}`.trim();
    if (pen.measureText(longer).width > PANEL.width) rows.push(word);
    else rows[rows.length - 1] = longer;
  }
  return rows;
}

/** Gives where it ends. */
function drawRoster(pen: Pen, scene: Scene, names: Names): number {
  const sides = SEATS.map((seat) => scene.ships.filter((ship) => ship.seat === seat && isListed(ship)));
  const rows = Math.max(...sides.map(({ length }) => length));
  const height = Math.min(28, PANEL.rosterHeight / rows);
  const px = 0.58 * height;
  for (const seat of SEATS) {
    const left = PANEL.left + seat * 275;
    write(
      pen,
      `${scene.score[seat]}  ${names.seat(seat)}`,
      [left, PANEL.rosterTop - 10],
      plain(24, 700),
      SEAT_COLOURS[seat],
      250,
    );
    for (const [row, ship] of sides[seat].entries()) {
      const y = PANEL.rosterTop + (row + 0.8) * height;
      const gauge = (stat: 'hull' | 'shields', value: number, x: number): void => {
        write(pen, STAT_SYMBOLS[stat], [x, y], `${px}px XWing`, INK[stat]);
        write(pen, String(value), [x + 19, y], plain(px, 700), INK[stat]);
      };
      write(pen, String(ship.facts.number), [left, y], plain(px, 700), SEAT_COLOURS[seat]);
      write(pen, names.ship(ship.id), [left + 22, y], plain(px), isOnTable(ship) ? INK.text : INK.muted, 150);
      if (ship.status !== 'flying' && ship.status !== 'placed') {
        write(pen, GAME_TEXT[names.language].status[ship.status], [left + 178, y], plain(0.9 * px), INK.muted, 75);
        continue;
      }
      gauge('hull', hullLeft(ship), left + 178);
      if (ship.stats.shields > 0) gauge('shields', ship.shields, left + 218);
    }
  }
  return PANEL.rosterTop + rows * height;
}

/** From the bottom up, as far as `top`. */
function drawLines(pen: Pen, lines: readonly (LogLine & { colour: string })[], top: number): void {
  const font = plain(18);
  let y = PANEL.bottom;
  for (const { text, dice, colour } of lines.toReversed()) {
    const rows = wrap(pen, text, font);
    const faces = dice?.faces ?? [];
    if (pen.measureText(rows[rows.length - 1]).width + 8 + 28 * faces.length > PANEL.width && faces.length > 0)
      rows.push('');
    if (y - rows.length * PANEL.line < top) return;
    const end = PANEL.left + pen.measureText(rows[rows.length - 1]).width + 8;
    for (const [place, face] of faces.entries()) {
      pen.fillStyle = INK[dice?.pool ?? 'attack'];
      pen.beginPath();
      pen.roundRect(end + 28 * place, y - 18, 25, 23, dice?.pool === 'attack' ? 2 : 10);
      pen.fill();
      pen.textAlign = 'center';
      write(pen, FACE_SYMBOLS[face], [end + 28 * place + 12.5, y], '16px XWing', '#fff');
      pen.textAlign = 'left';
    }
    for (const row of rows.reverse()) {
      write(pen, row, [PANEL.left, y], font, colour, PANEL.width);
      y -= PANEL.line;
    }
  }
}

const LOG_LINES = 18;
/** More would not fit beside a full roster. */
const NOTE_LETTERS = 400;

export function drawVideoFrame(pen: Pen, frame: Frame, steps: readonly Step[], language: Language): void {
  const { step } = frame;
  const { scene, note } = step;
  const names = new Names(scene, language);
  const { width, height } = VIDEO_SIZE;
  Object.assign(pen, { fillStyle: COLOURS.ink, globalAlpha: 1 });
  pen.fillRect(0, 0, width, height);
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, height, height);
  pen.clip();
  drawFrame(new Painter(pen, drawnTable(scene.mat, { width: height, height }).projection, 1), frame);
  pen.restore();

  write(
    pen,
    momentName(step.moment, scene.result !== null, names),
    [PANEL.left, 52],
    plain(28, 700),
    INK.text,
    PANEL.width,
  );
  const log = latestLines(steps, steps.indexOf(step), LOG_LINES, names).flatMap((entry) =>
    entry.lines.map((line) => ({ ...line, colour: entry.step === step ? INK.text : INK.muted })),
  );
  const remark = note && {
    text: note.length > NOTE_LETTERS ? `${note.slice(0, NOTE_LETTERS)}…` : note,
    colour: COLOURS.selected,
  };
  drawLines(pen, remark ? [...log, remark] : log, drawRoster(pen, scene, names) + 10);
}
