import { texts } from '../../../../shared/language';

export const FLAG_TEXT = texts(
  {
    title: 'Flags and questions',
    misplaced: {
      nudged: (ship: string) => `${ship} has been nudged. The dashed base shows where it belongs.`,
      noFit: (ship: string) => `No move that is open to ${ship} ends there. Put it right, or tap its move.`,
      notThereYet: (ship: string) => `Set ${ship} down on the dashed base.`,
    },
    computers: (ship: string) => `${ship} is not where the computer has it. Set it on the outline in the picture.`,
    offPlace: (ship: string, mm: number, degrees: number) =>
      `${ship} is ${mm} mm and ${degrees}° from where it belongs, on the dashed base.`,
    breaches: {
      noTemplate: (ship: string) => `No template explains the move of ${ship}. It counts where it stands.`,
      early: (ship: string) => `${ship} has moved out of turn. It counts, unless you put it back.`,
      stressed: (ship: string) =>
        `${ship} is stressed, and should fly a white straight 2 for its red maneuver. It counts, unless you put it right.`,
      flouted: (ship: string) => `${ship} has made a move that is not open to it. It counts, unless you put it back.`,
    },
    calls: { nudged: 'Out of place', noFit: 'No move fits', flouted: 'Not allowed', rejected: 'That may not go there' },
    unseen: (ship: string) => `${ship} is out of sight.`,
    lifted: (ship: string, as: string) => `${ship} is gone, and counts as ${as}.`,
    leaveIt: 'Leave it there',
    stillToFly: 'Its maneuver is still to come',
    rejected: (reason: string) => `That piece may not go there: ${reason}.`,
    allowIt: 'Allow it',
    fewMarkers: (kind: string, count: number) => `${kind}: ${count} not found, and not scored.`,
    showWhere: 'Show where',
    whichMove: (ship: string) => `Which did ${ship} fly?`,
    which: 'Which maneuver?',
    measure: 'Too close to call',
    takenAs: (ship: string, what: string) => `${ship ? `${ship} – ` : ''}${what}. Or:`,
    then: ', then ',
    putBack: 'put back',
    inRound: (round: number) => `round ${round}`,
  },
  {
    title: 'Hinweise und Fragen',
    misplaced: {
      nudged: (ship) => `${ship} wurde verschoben. Die gestrichelte Basis zeigt, wohin es gehört.`,
      noFit: (ship) =>
        `Dort endet keine Bewegung, die ${ship} offensteht. Stelle es richtig, oder tippe die Bewegung an.`,
      notThereYet: (ship) => `Stelle ${ship} auf die gestrichelte Basis.`,
    },
    computers: (ship) => `${ship} steht nicht, wo der Computer es haben will. Stelle es auf den Umriss im Bild.`,
    offPlace: (ship, mm, degrees) =>
      `${ship} steht ${mm} mm und ${degrees}° neben seinem Platz, der gestrichelten Basis.`,
    breaches: {
      noTemplate: (ship) => `Keine Schablone erklärt den Zug von ${ship}. Es zählt, wo es steht.`,
      early: (ship) => `${ship} wurde außer der Reihe bewegt. Das gilt, wenn ihr es nicht zurückstellt.`,
      stressed: (ship) =>
        `${ship} ist gestresst und müsste statt des roten Manövers eine weiße Gerade 2 fliegen. Es gilt, wenn ihr es nicht richtigstellt.`,
      flouted: (ship) =>
        `${ship} hat eine Bewegung gemacht, die ihm nicht offensteht. Sie gilt, wenn ihr es nicht zurückstellt.`,
    },
    calls: {
      nudged: 'Verschoben',
      noFit: 'Keine Bewegung passt',
      flouted: 'Nicht erlaubt',
      rejected: 'Das darf dort nicht hin',
    },
    unseen: (ship) => `${ship} ist nicht zu sehen.`,
    lifted: (ship, as) => `${ship} ist weg und gilt als ${as}.`,
    leaveIt: 'So lassen',
    stillToFly: 'Sein Manöver kommt noch',
    rejected: (reason) => `Dorthin darf dieses Teil nicht: ${reason}.`,
    allowIt: 'Erlauben',
    fewMarkers: (kind, count) => `${kind}: ${count} nicht gefunden und nicht gewertet.`,
    showWhere: 'Zeigen, wo',
    whichMove: (ship) => `Was ist ${ship} geflogen?`,
    which: 'Welches Manöver?',
    measure: 'Knapp: nachmessen',
    takenAs: (ship, what) => `${ship ? `${ship} – ` : ''}${what}. Oder:`,
    then: ', dann ',
    putBack: 'zurückgestellt',
    inRound: (round) => `Runde ${round}`,
  },
);
