import styles from 'xwing-miniatures-font/dist/xwing-miniatures.css?raw';
import { SUCCESSORS } from './successors';

/** xwing-miniatures-font names its icons by Second Edition's ids, and lacks the newest ships. Those get their nearest kin's. */
const ICONS: Partial<Record<string, string>> = {
  ...SUCCESSORS,
  btanr2ywing: 'btla4ywing',
  clonez95headhunter: 'z95af4headhunter',
  delta7baethersprite: 'delta7aethersprite',
  gauntletfighter: 'fangfighter',
  rogueclassstarfighter: 'belbullab22starfighter',
  st70assaultship: 'ut60duwing',
  tieininterceptor: 'tieinterceptor',
  tieinterceptor: 'tieinterceptor',
  tiesebomber: 'tiesabomber',
  tiewiwhispermodifiedinterceptor: 'tievnsilencer',
  yt2400lightfreighter2023: 'yt2400lightfreighter',
};

/** The font's style sheet is the only list of its characters. */
const CHARACTERS = new Map(
  [...styles.matchAll(/ship-(\w+):before \{\s*content: "(.+)";/g)].map(([, id, content]) => [
    id,
    content.replace(/\\([\da-f]+|.)/i, (_, code: string) =>
      code.length > 1 ? String.fromCodePoint(parseInt(code, 16)) : code,
    ),
  ]),
);

/** A character of the font XWingShip. */
export const silhouetteOf = ({ id }: { readonly id: string }): string | undefined => CHARACTERS.get(ICONS[id] ?? id);
