import type { Edition } from '../../../../shared/geometry/base';
import { texts, type Texts } from '../../../../shared/language';

const FIRST = texts(
  {
    edge: 'One X-wing against two TIE fighters. The side that loses all its ships loses the game. You start on opposite edges.',
    deploy:
      'Ships start within range 1, a third of the ruler, of their own edge. The lowest pilot skill, the orange number, is set down first.',
    plan: 'Each round starts with planning. In secret, choose one maneuver on each ship’s dial, and guess where the enemy will be.',
    maneuver:
      'Ships fly in rising pilot skill. The template goes between the front guides, and the ship to its far end. A ship that would land on another backs up; one that leaves the mat is lost.',
    stress:
      'This ship is stressed, from a red maneuver. It cannot fly another red one until a green maneuver removes the stress.',
    target:
      'Now ships attack, the highest pilot skill first. The target must be in the front arc, within the ruler’s three ranges, and not touching.',
    attack:
      'The attacker rolls as many red dice as its attack value. Only the two burst symbols count in this first game.',
    defense:
      'The defender rolls as many green dice as its agility. Each evade cancels a hit. What is left takes a shield, or else deals a damage card; as many cards as its hull destroy a ship.',
    over: 'That is the heart of the game. The full rules add actions, asteroids, critical damage and upgrades.',
  },
  {
    edge: 'Ein X-Flügler gegen zwei TIE-Jäger. Wer alle Schiffe verliert, verliert die Partie. Ihr beginnt an gegenüberliegenden Rändern.',
    deploy:
      'Schiffe starten in Reichweite 1, einem Drittel des Maßstabs, vom eigenen Rand. Der niedrigste Pilotenwert, die orange Zahl, stellt zuerst auf.',
    plan: 'Jede Runde beginnt mit der Planung. Wählt geheim ein Manöver auf dem Rad jedes Schiffs und erratet, wo der Gegner sein wird.',
    maneuver:
      'Geflogen wird nach steigendem Pilotenwert. Die Schablone kommt zwischen die vorderen Stopper, das Schiff an ihr Ende. Wer auf einem anderen landen würde, setzt zurück; wer die Matte verlässt, ist verloren.',
    stress:
      'Dieses Schiff ist von einem roten Manöver gestresst. Es kann erst wieder rot fliegen, wenn ein grünes Manöver den Stress entfernt hat.',
    target:
      'Jetzt wird angegriffen, der höchste Pilotenwert zuerst. Das Ziel muss im Feuerwinkel und in Reichweite 1 bis 3 sein und darf das Schiff nicht berühren.',
    attack:
      'Der Angreifer wirft so viele rote Würfel, wie sein Angriffswert zeigt. In dieser ersten Partie zählen nur die beiden Treffersymbole.',
    defense:
      'Der Verteidiger wirft grüne Würfel nach seiner Wendigkeit. Jedes Ausweichen negiert einen Treffer. Der Rest kostet Schilde, dann gibt es Schadenskarten; so viele Karten wie Hülle zerstören ein Schiff.',
    over: 'Das ist der Kern des Spiels. Die vollständigen Regeln bringen Aktionen, Asteroiden, kritischen Schaden und Aufwertungen dazu.',
  },
);

const SECOND = texts(
  {
    edge: 'Your X-wings and the TIE fighters fight for the satellite in the middle. You start on opposite edges of the table.',
    obstacle:
      'The players take turns to put down six obstacles. Flying through one does damage. Click in the green area, or have the rest scattered.',
    deploy:
      'Ships start within range 1, a third of the ruler, of their own edge. The lowest initiative, the orange number, is set down first.',
    plan: 'Each round starts with planning. Choose one maneuver for each ship in secret, and guess where the enemy will be.',
    order: 'These ships have the same initiative, so you choose which goes first.',
    maneuver:
      'Ships fly in rising initiative. One that would land on another backs up, and one that leaves the table is lost.',
    stress: 'This ship is stressed. It gets no action, and no red maneuver, until a blue maneuver removes the stress.',
    action:
      'After its maneuver a ship takes one action. Focus is a good choice: it improves your dice once in this round, in attack or defense.',
    overlap: 'This ship has run into an enemy, and loses its action. It may still focus, but that gives it stress.',
    target:
      'Now ships attack, the highest initiative first. The target must be in the front arc, at range 1 to 3. Range 1 gives you one more die.',
    attack: 'The attacker rolls red dice. The two burst symbols are hits; the hollow one is critical.',
    defense:
      'The defender rolls green dice, and each evade cancels a hit. What is left costs shields, and then hull. A ship with no hull is destroyed.',
    modify: 'A focus token turns all your eye results into hits or evades. A lock lets you roll attack dice again.',
    over: 'That was the whole game, as clubs play it today. A real squad has 50 points of ships, with pilots’ abilities and upgrades.',
  },
  {
    edge: 'Deine X-Flügler und die TIE-Jäger kämpfen um den Satelliten in der Mitte. Ihr beginnt an gegenüberliegenden Rändern.',
    obstacle:
      'Ihr legt abwechselnd sechs Hindernisse. Wer hindurchfliegt, nimmt Schaden. Klicke in den grünen Bereich, oder lass den Rest verteilen.',
    deploy:
      'Schiffe starten in Reichweite 1, einem Drittel des Maßstabs, vom eigenen Rand. Die niedrigste Initiative, die orange Zahl, stellt zuerst auf.',
    plan: 'Jede Runde beginnt mit der Planung. Wähle geheim ein Manöver für jedes Schiff, und errate, wo der Gegner sein wird.',
    order: 'Diese Schiffe haben dieselbe Initiative, also wählst du, welches zuerst dran ist.',
    maneuver:
      'Geflogen wird nach steigender Initiative. Wer auf einem anderen Schiff landen würde, setzt zurück; wer den Tisch verlässt, ist verloren.',
    stress:
      'Dieses Schiff ist gestresst. Es hat keine Aktion und kein rotes Manöver, bis ein blaues Manöver den Stress entfernt.',
    action:
      'Nach dem Manöver hat ein Schiff eine Aktion. Fokus ist eine gute Wahl: Er verbessert in dieser Runde einmal deine Würfel, im Angriff oder in der Verteidigung.',
    overlap:
      'Dieses Schiff ist auf einen Gegner geprallt und verliert seine Aktion. Fokus ist noch erlaubt, gibt aber Stress.',
    target:
      'Jetzt wird angegriffen, die höchste Initiative zuerst. Das Ziel muss im Frontwinkel und in Reichweite 1 bis 3 sein. Reichweite 1 gibt einen Würfel mehr.',
    attack: 'Der Angreifer wirft rote Würfel. Die beiden Sternsymbole sind Treffer; das hohle ist kritisch.',
    defense:
      'Der Verteidiger wirft grüne Würfel, und jedes Ausweichen negiert einen Treffer. Der Rest kostet Schilde, dann Hülle. Ohne Hülle ist ein Schiff zerstört.',
    modify:
      'Ein Fokusmarker macht alle deine Augen zu Treffern oder Ausweichen. Mit einer Zielerfassung darfst du Angriffswürfel neu werfen.',
    over: 'Das war das ganze Spiel, wie es heute gespielt wird. Eine echte Staffel hat Schiffe für 50 Punkte, mit Pilotenfähigkeiten und Aufwertungen.',
  },
);

/** What the guided games say at each step. */
export const GUIDE_TEXT: Record<Edition, Texts<Partial<Record<string, string>>>> = { first: FIRST, second: SECOND };

export const DIAL_TEXT = texts(
  {
    speed: 'The number on the left is the speed: how far the ship flies. The arrow is its direction.',
    easy: 'easy, and removes stress.',
    white: 'normal.',
    red: 'hard, and gives stress.',
    suggested: (maneuver: string) => `Suggested: ${maneuver}`,
  },
  {
    speed: 'Die Zahl links ist die Geschwindigkeit: wie weit das Schiff fliegt. Der Pfeil ist die Richtung.',
    easy: 'leicht, entfernt Stress.',
    white: 'normal.',
    red: 'schwer, gibt Stress.',
    suggested: (maneuver) => `Vorschlag: ${maneuver}`,
  },
);
