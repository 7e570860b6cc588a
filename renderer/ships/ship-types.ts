import shipsJson from 'xwing-data/data/ships.js?raw';
import type { Language } from '../../shared/language';
import { parseShipTypes, type ShipType } from '../../shared/xwing/ship-types';

export const SHIP_TYPES = parseShipTypes(shipsJson);

export const shipTypeOf = (id: string | null): ShipType | undefined => SHIP_TYPES.find((type) => type.id === id);

/** By XWS id: the name of the ship's icon in xwing-miniatures-font where it differs, and its German name where that does. */
const DETAILS: Partial<Record<string, readonly [icon: string | null, german?: string]>> = {
  aggressor: ['aggressorassaultfighter'],
  alphaclassstarwing: [null, 'Sternflügler der Alpha-Klasse'],
  arc170: ['arc170starfighter'],
  attackshuttle: [null, 'Jagdshuttle'],
  auzituckgunship: [null, 'Auzituck-Kanonenboot'],
  awing: ['rz1awing', 'A-Flügler'],
  bsf17bomber: ['mg100starfortress', 'B/SF-17-Bomber'],
  bwing: ['asf01bwing', 'B-Flügler'],
  ewing: [null, 'E-Flügler'],
  firespray31: ['firesprayclasspatrolcraft'],
  g1astarfighter: [null, 'G-1A-Sternenjäger'],
  hwk290: ['hwk290lightfreighter'],
  kihraxzfighter: [null, 'Kihraxz-Jäger'],
  kwing: ['btls8kwing', 'K-Flügler'],
  lambdaclassshuttle: ['lambdaclasst4ashuttle', 'Raumfähre der Lambda-Klasse'],
  lancerclasspursuitcraft: [null, 'Jagdschiff der Lanzen-Klasse'],
  m12lkimogilafighter: [null, 'M12-L-Kimogila-Jäger'],
  m3ainterceptor: [null, 'M3-A-Abfangjäger'],
  protectoratestarfighter: ['fangfighter', 'Sternenjäger des Protektorats'],
  quadjumper: ['quadrijettransferspacetug'],
  scurrgh6bomber: [null, 'Scurrg-H-6-Bomber'],
  sheathipedeclassshuttle: [null, 'Raumfähre der Sheathipede-Klasse'],
  starviper: ['starviperclassattackplatform', 'Sternenviper'],
  t70xwing: [null, 'T-70-X-Flügler'],
  tieadvanced: ['tieadvancedx1', 'TIE-Advanced'],
  tieadvprototype: ['tieadvancedv1', 'TIE-Turbojäger-Prototyp'],
  tieaggressor: ['tieagaggressor', 'TIE-Aggressor'],
  tiebomber: ['tiesabomber', 'TIE-Bomber'],
  tiedefender: ['tieddefender', 'TIE-Jagdbomber'],
  tiefighter: ['tielnfighter', 'TIE-Jäger'],
  tiefofighter: [null, 'TIE/EO-Jäger'],
  tieinterceptor: [null, 'TIE-Abfangjäger'],
  tiephantom: ['tiephphantom', 'TIE-Phantom'],
  tiepunisher: ['tiecapunisher', 'TIE-Vergelter'],
  tiereaper: [null, 'TIE-Schnitter'],
  tiesffighter: [null, 'TIE/SE-Jäger'],
  tiesilencer: ['tievnsilencer', 'TIE-Dämpfer'],
  tiestriker: ['tieskstriker', 'TIE-Stürmer'],
  upsilonclassshuttle: ['upsilonclasscommandshuttle', 'Raumfähre der Ypsilon-Klasse'],
  uwing: ['ut60duwing', 'U-Flügler'],
  vcx100: ['vcx100lightfreighter'],
  vt49decimator: [null, 'VT-49-Decimator'],
  xwing: ['t65xwing', 'X-Flügler'],
  yt1300: ['modifiedyt1300lightfreighter'],
  yt2400: ['yt2400lightfreighter'],
  yv666: ['yv666lightfreighter'],
  ywing: ['btla4ywing', 'Y-Flügler'],
  z95headhunter: ['z95af4headhunter', 'Z-95-Kopfjäger'],
};

export const shipName = ({ id, name }: Pick<ShipType, 'id' | 'name'>, language: Language): string =>
  (language === 'de' ? DETAILS[id]?.[1] : null) ?? name;

export const shipIconClass = ({ id }: Pick<ShipType, 'id'>): string =>
  `xwing-miniatures-ship-${DETAILS[id]?.[0] ?? id}`;
