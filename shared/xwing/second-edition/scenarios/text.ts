import { texts } from '../../../language';
import type { ScenarioId } from '../../engine/core/vocabulary';

export const SCENARIO_TEXT = texts<Record<ScenarioId | 'random', { name: string; summary: string }>>(
  {
    random: { name: 'Draw a scenario at random', summary: 'One of the four standard scenarios.' },
    assault: {
      name: 'Assault at the Satellite Array',
      summary:
        'From round 2, each of five satellites scores 1 for the player with more ships at range 0–1 of it. Medium and large ships count twice.',
    },
    chance: {
      name: 'Chance Engagement',
      summary:
        'From round 2, a ship at range 0–2 of the satellite scores 1, and 1 more with no enemy there. A ship at half health yields half its points.',
    },
    salvage: {
      name: 'Salvage Mission',
      summary:
        'From round 2, ships tow supply caches at range 0–1, and each towed cache scores 1. Critical damage makes a ship drop it.',
    },
    scramble: {
      name: 'Scramble the Transmissions',
      summary: 'From round 2, ships scramble satellites at range 0–1. Each scores 1 for whoever scrambled it last.',
    },
    dogfight: { name: 'Dogfight', summary: 'No objectives. Only deficits and lost ships score.' },
  },
  {
    random: { name: 'Szenario auslosen', summary: 'Eines der vier Standardszenarien.' },
    assault: {
      name: 'Angriff im Satelliten-Feld',
      summary:
        'Ab Runde 2 bringt jeder der fünf Satelliten 1 Punkt für den, der mehr Schiffe in Reichweite 0–1 hat. Mittlere und große zählen doppelt.',
    },
    chance: {
      name: 'Gelegenheitsangriff',
      summary:
        'Ab Runde 2 bringt ein Schiff in Reichweite 0–2 des Satelliten 1 Punkt, ohne Gegner dort 1 weiteren. Halbe Gesundheit bringt halbe Punkte.',
    },
    salvage: {
      name: 'Bergungsmission',
      summary:
        'Ab Runde 2 schleppen Schiffe Frachtcontainer in Reichweite 0–1 ab; jeder bringt 1 Punkt. Bei kritischem Schaden geht er über Bord.',
    },
    scramble: {
      name: 'Verschlüsselte Übertragung',
      summary:
        'Ab Runde 2 verschlüsseln Schiffe Satelliten in Reichweite 0–1. Jeder bringt dem 1 Punkt, der ihn zuletzt verschlüsselt hat.',
    },
    dogfight: { name: 'Raumkampf', summary: 'Keine Missionsziele. Nur Defizite und verlorene Schiffe bringen Punkte.' },
  },
);
