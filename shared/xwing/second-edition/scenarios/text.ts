import { texts, type Texts } from '../../../language';
import type { ScenarioId } from '../../engine/core/vocabulary';

export const SCENARIO_NAMES = texts<Record<ScenarioId | 'random', string>>(
  {
    random: 'Draw a scenario at random',
    assault: 'Assault at the Satellite Array',
    chance: 'Chance Engagement',
    salvage: 'Salvage Mission',
    scramble: 'Scramble the Transmissions',
    dogfight: 'Dogfight',
    knowledge: 'Ancient Knowledge',
  },
  {
    random: 'Szenario auslosen',
    assault: 'Angriff im Satelliten-Feld',
    chance: 'Gelegenheitsangriff',
    salvage: 'Bergungsmission',
    scramble: 'Verschlüsselte Übertragung',
    dogfight: 'Raumkampf',
    knowledge: 'Uraltes Wissen',
  },
);

export type Summaries = Texts<Partial<Record<ScenarioId | 'random', string>>>;

export const BY_MARKER_TEXT: Summaries = texts(
  {
    random: 'One of the four standard scenarios.',
    assault:
      'From round 2, each of five satellites scores 1 for the player with more ships at range 0–1 of it. Medium and large ships count twice.',
    chance:
      'From round 2, a player with ships at range 0–2 of the satellite scores 1, and 1 more with no enemy there. A ship at half health yields half its points.',
    salvage:
      'From round 2, ships tow supply caches at range 0–1, and each towed cache scores 1. Critical damage makes a ship drop it.',
    scramble: 'From round 2, ships scramble satellites at range 0–1. Each scores 1 for whoever scrambled it last.',
    dogfight: 'No objectives. Only deficits and lost ships score.',
  },
  {
    random: 'Eines der vier Standardszenarien.',
    assault:
      'Ab Runde 2 bringt jeder der fünf Satelliten 1 Punkt für den, der mehr Schiffe in Reichweite 0–1 hat. Mittlere und große zählen doppelt.',
    chance:
      'Ab Runde 2 bekommt, wer Schiffe in Reichweite 0–2 des Satelliten hat, 1 Punkt, ohne Gegner dort 1 weiteren. Halbe Gesundheit bringt halbe Punkte.',
    salvage:
      'Ab Runde 2 schleppen Schiffe Frachtcontainer in Reichweite 0–1 ab; jeder bringt 1 Punkt. Bei kritischem Schaden geht er über Bord.',
    scramble:
      'Ab Runde 2 verschlüsseln Schiffe Satelliten in Reichweite 0–1. Jeder bringt dem 1 Punkt, der ihn zuletzt verschlüsselt hat.',
    dogfight: 'Keine Missionsziele. Nur Defizite und verlorene Schiffe bringen Punkte.',
  },
);

export const BY_MAJORITY_TEXT: Summaries = texts(
  {
    random: 'One of the five standard scenarios.',
    assault:
      'From round 2, controlling a satellite scores 2, or 4 for controlling more. That takes more ships at range 0–1; medium and large ones count twice.',
    chance: 'From round 2, a player with ships at range 0–2 of the satellite scores 2, or 4 with no enemy there.',
    salvage:
      'From round 2, ships tow supply caches at range 0–1. Towing one scores 2, or 4 for towing more. Critical damage makes a ship drop it.',
    scramble: 'From round 2, ships scramble satellites at range 0–1. Having one scores 2, or 4 for having more.',
    knowledge:
      'From round 2, a ship at range 0–1 of a charged cache can gain the knowledge, which changes one die. It scores 2, or 4 for having more; then one ship gives it up.',
    dogfight: 'No objectives. Only lost and damaged ships score.',
  },
  {
    random: 'Eines der fünf Standardszenarien.',
    assault:
      'Ab Runde 2 bringt ein kontrollierter Satellit 2 Punkte, die Mehrheit 4. Dazu braucht es mehr Schiffe in Reichweite 0–1; mittlere und große zählen doppelt.',
    chance: 'Ab Runde 2 bekommt, wer Schiffe in Reichweite 0–2 des Satelliten hat, 2 Punkte, ohne Gegner dort 4.',
    salvage:
      'Ab Runde 2 schleppen Schiffe Container in Reichweite 0–1 ab. Einer bringt 2 Punkte, die Mehrheit 4. Bei kritischem Schaden geht er über Bord.',
    scramble: 'Ab Runde 2 verschlüsseln Schiffe Satelliten in Reichweite 0–1. Einer bringt 2 Punkte, die Mehrheit 4.',
    knowledge:
      'Ab Runde 2 holen Schiffe in Reichweite 0–1 eines geladenen Speichers das Wissen, das einen Würfel ändert. Es bringt 2 Punkte, die Mehrheit 4; dann gibt ein Schiff es ab.',
    dogfight: 'Keine Missionsziele. Nur verlorene und beschädigte Schiffe bringen Punkte.',
  },
);
