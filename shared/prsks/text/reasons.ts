import { texts } from '../../language';
import type { Reason } from '../engine/reason';
import type { Names } from './names';

type Wording = {
  readonly [Code in Reason['code']]: string | ((reason: Reason & { code: Code }, names: Names) => string);
};

const REASONS = texts<Wording>(
  {
    notNow: 'The game is waiting for something else',
    noSuchCard: 'That card is not there',
    wrongPlace: 'That card cannot go there',
    locationNotEmpty: 'This is the location’s last card. Move the other cards there away first',
    redrawnAlready: 'A hand may be redrawn only once',
    hasLocation: 'Only a hand with no location card may be redrawn',
    oneLocationCard: 'Only one location card may be played in a turn',
    uniqueInPlay: 'This unique card is already in play on that side',
    unitEquipped: 'A unit holds at most one accessory',
    sameAccessory: 'A ship’s accessories must all differ',
    noMissionLeft: 'The mission has been used. Only Initiative gives another',
    firstMissionOnly: 'Only the first mission can be sacrificed',
    noRoute: 'A mission goes to an own location on the same side, or to an opponent’s on the opposite side',
    needsShip: 'All travel needs a ship',
    needsCarrier: 'A unit, or a ship that is carried, must be aboard a ship of the mission',
    passive: 'A passive card cannot go on a mission, escort or break through',
    carrierTooSmall: 'A carried ship must have a lower transport capacity than its carrier',
    reachUnconfirmed: 'Confirm that the target is within range',
    answerFirst: 'The open pairing must be answered with a lead card first',
    nobodyToAnswer: 'The opponent has no card left to answer a new pairing',
    twoEscorts: 'A lead card has at most 2 escorts',
    escortTooSmall: 'A spaceship cannot escort a fleet, nor a person a troop',
    mustPlace: 'Cards are placed until none can be. Only a single last one may sit out',
    defenderStays: 'A defender cannot break through',
    lastRound: 'After the third combat round the attacker must retreat',
    notATarget: 'That card cannot be chosen here',
    buildSide: ({ side }, { terms }) => `All cards of this build step go to the ${terms[side]} side`,
    missionSide: ({ side }, { terms }) => `This whole mission step is on the ${terms[side]} side`,
    colour: ({ side }, { terms }) => `This card goes only to the ${terms[side]} side`,
    premise: ({ symbol, needed, supplied }) => `The premise is ${needed} × ${symbol}, and that side has ${supplied}`,
    cap: ({ kind, most }, { terms }) => `The location’s cap for ${terms[kind].toLowerCase()} is ${most}`,
    doesNotFit: ({ fit }, { terms }) => `This accessory fits only a ${terms[fit].toLowerCase()}`,
    overCapacity: ({ piece, most }, names) => `${names.piece(piece)} has a transport capacity of ${most}`,
    quota: ({ most }) => `The location’s quota of ${most} for this turn is used up`,
    groundLimit: ({ most }) => `The ground combat limit is ${most}`,
    overShared: ({ most }) => `There is only ${most} to share out`,
    wrongCount: ({ most }) => `It must be exactly ${most}`,
  },
  {
    notNow: 'Die Partie wartet gerade auf etwas anderes',
    noSuchCard: 'Diese Karte ist nicht dort',
    wrongPlace: 'Dorthin kann diese Karte nicht',
    locationNotEmpty: 'Das ist die letzte Ortskarte. Nimm zuerst die anderen Karten von dort weg',
    redrawnAlready: 'Eine Hand darf nur einmal neu gezogen werden',
    hasLocation: 'Nur eine Hand ohne Ortskarte darf neu gezogen werden',
    oneLocationCard: 'Pro Spielzug darf nur eine Ortskarte gespielt werden',
    uniqueInPlay: 'Dieses Unikat ist auf dieser Seite schon im Spiel',
    unitEquipped: 'Eine Einheit hat höchstens ein Zubehör',
    sameAccessory: 'Das Zubehör eines Schiffes muss verschieden sein',
    noMissionLeft: 'Die Mission ist verbraucht. Nur Initiative gibt eine weitere',
    firstMissionOnly: 'Nur die erste Mission kann geopfert werden',
    noRoute: 'Eine Mission führt zu einem eigenen Ort derselben Seite oder zu einem gegnerischen der anderen Seite',
    needsShip: 'Jede Reise braucht ein Schiff',
    needsCarrier: 'Einheiten und transportierte Schiffe müssen an Bord eines Schiffes der Mission sein',
    passive: 'Eine passive Karte kann nicht auf Mission gehen, begleiten oder durchbrechen',
    carrierTooSmall: 'Ein transportiertes Schiff muss weniger Transportkapazität haben als sein Träger',
    reachUnconfirmed: 'Bestätige, dass das Ziel in Reichweite liegt',
    answerFirst: 'Zuerst muss die offene Kampfpaarung mit einer führenden Karte beantwortet werden',
    nobodyToAnswer: 'Der Gegner hat keine Karte mehr für eine neue Kampfpaarung',
    twoEscorts: 'Eine führende Karte hat höchstens 2 Begleiter',
    escortTooSmall: 'Ein Raumschiff kann keine Flotte begleiten und eine Person keine Truppe',
    mustPlace: 'Es wird aufgestellt, solange es geht. Nur eine einzelne letzte Karte darf aussetzen',
    defenderStays: 'Ein Verteidiger kann nicht durchbrechen',
    lastRound: 'Nach der dritten Kampfrunde muss sich der Angreifer zurückziehen',
    notATarget: 'Diese Karte steht hier nicht zur Wahl',
    buildSide: ({ side }, { terms }) => `Alle Karten dieses Ausbaus gehen auf die ${terms[side]}-Seite`,
    missionSide: ({ side }, { terms }) => `Dieser ganze Missionsabschnitt spielt auf der ${terms[side]}-Seite`,
    colour: ({ side }, { terms }) => `Diese Karte geht nur auf die ${terms[side]}-Seite`,
    premise: ({ symbol, needed, supplied }) => `Die Prämisse ist ${needed} × ${symbol}, diese Seite hat ${supplied}`,
    cap: ({ kind, most }, { terms }) => `Die Obergrenze des Ortes für ${terms[kind]} ist ${most}`,
    doesNotFit: ({ fit }, { terms }) => `Das ist ein Zubehör/${terms[fit]} und passt hier nicht`,
    overCapacity: ({ piece, most }, names) => `${names.piece(piece)} hat eine Transportkapazität von ${most}`,
    quota: ({ most }) => `Das Kontingent des Ortes von ${most} ist für diesen Spielzug verbraucht`,
    groundLimit: ({ most }) => `Das Bodenkampflimit ist ${most}`,
    overShared: ({ most }) => `Es ist nur ${most} zu verteilen`,
    wrongCount: ({ most }) => `Es müssen genau ${most} sein`,
  },
);

/** With no full stop. */
export function reasonText(reason: Reason, names: Names): string {
  const wording = REASONS[names.language][reason.code] as string | ((reason: Reason, names: Names) => string);
  return typeof wording === 'string' ? wording : wording(reason, names);
}
