import { languageOf, texts } from '../../shared/language';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
export const LANGUAGE = languageOf(
  [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale,
);

const CLI_TEXT = texts(
  {
    usage: `Usage: holotable COMMAND [OPTIONS]

  serve     serve the app for a browser
  detect    find ship bases and obstacles in pictures
  measure   work out ranges, arcs and maneuvers on a described table
  squad     check a squad, or write it as XWS or text
  deck      check a Perry Rhodan card list or deck, or write it as CSV or JSON
  odds      work out the exact odds of attacks
  cards     list which cards are automated
  simulate  play random legal games
  replay    give the result of saved games
  inserts   write the printed inserts for ship bases

"holotable COMMAND --help" explains one; "holotable --version" gives the version.`,
    serveUsage: `Usage: holotable serve [--port N] [--phones [ADDRESS]] [--no-open] [--data DIR] [--json]

Serves the app on this computer and prints its address.

  --port N     this port and no other; 0 takes any free one
  --phones     listen for phones too, at that address of this computer or the likeliest
  --no-open    do not open a browser
  --data DIR   keep settings and tables in this folder
  --json       print {"address": …}`,
    detectUsage: `Usage: holotable detect IMAGE… [OPTIONS]

Finds ship bases and obstacles. Positions are millimetres on the mat; headings are degrees clockwise from +y.

  --corners=X1,Y1,…,X4,Y4   the pixels of the mat's corners, counter-clockwise from (0, 0); otherwise it is looked for
  --mat W or WxH            the mat's size in mm; otherwise the bases on it tell
  --empty IMAGE             the same view with nothing on the mat
  --obstacles FILE          the app's obstacles.json: fit these exact outlines
  --edition first|second    whose arcs to use (default first)
  --track                   the pictures are moments of one game: ids stay with their ships
  --overlay DIR             write each picture there with what was found
  --json                    one line of JSON for each picture`,
    measureUsage: `Usage: holotable measure TABLE.json… [--json]

Gives the range and front arc for each pair of ships, and where each maneuver on a ship's dial ends.
docs/command-line.md describes the file.

  --json   one line of JSON for each file`,
    simulateUsage: `Usage: holotable simulate --game first|second|prsks [OPTIONS]

Plays random legal games to their end, and checks the rules' invariants after every command.

  --game G       an edition of X-Wing, first or second, or prsks for the Perry Rhodan card game
  --players N    2 to 5 in the card game; otherwise drawn for each game
  --rules ID     amg, xwa or legacy; otherwise that of the pack, or amg
  --scenario ID  assault, chance, salvage, scramble, knowledge or dogfight; otherwise drawn for each game
  --pack DIR     a Second Edition card pack; otherwise the starter set
  --seats A,B    who plays each seat of X-Wing, with mirrored squads: random, easy, normal or hard
  --games N      how many (default 1)
  --seed S       the same seed gives the same games (default 1)
  --out DIR      save each game there
  --json         one line of JSON for each game`,
    oddsUsage: `Usage: holotable odds --edition first|second --attack DICE[,WORD…] [--attack …] --defense DICE[,WORD…] [OPTIONS]

Gives the exact odds of one or several attacks on one defender, such as --attack 3,focus,lock --defense 2,evade.
A word is a token (once for each that is held), or the XWS id of an automated card that changes dice.
An attack may also have range0 to range3 (default range2), obstructed, bullseye and behind.

  --hull N, --shields N   what the defender has left, for the chance to destroy it
  --pack DIR              a Second Edition card pack; otherwise the installed one, or the starter set
  --json                  print {"expected": …, "distribution": […]}`,
    cardsUsage: `Usage: holotable cards --edition first|second [--rules ID] [--pack DIR] [--json]

Lists every card with an ability, and whether Holotable carries it out or the players do.

  --rules ID   amg, xwa or legacy
  --pack DIR   a Second Edition card pack; otherwise the installed one, or the starter set
  --json       one line of JSON for each card`,
    automated: 'automated',
    manual: 'manual',
    automatedCount: (automated: number, all: number) => `${automated} of ${all} are automated.`,
    needsAttackAndDefense: 'Give --defense and at least one --attack.',
    tooManyAttacks: (most: number) => `Give at most ${most} attacks.`,
    unknownWord: (option: string, word: string, known: string) =>
      `--${option}: "${word}" is neither an automated card that changes these dice, nor one of: ${known}.`,
    expectedDamage: (damage: string) => `Expected damage: ${damage}`,
    destroys: (chance: string) => `Chance to destroy: ${chance}`,
    replayUsage: `Usage: holotable replay FILE… [--json]

Reads saved games, and gives the rounds, winner, score and number of commands of each.

  --json   one line of JSON for each file`,
    insertsUsage: `Usage: holotable inserts [--pdf FILE] [--paper a4|letter] [--png DIR] [--json]

Writes the cards that lie on a base in place of its token: three sizes, numbers 1 to 16.

  --pdf FILE          all of them at their true size, with a ruler to check the print
  --paper a4|letter   the PDF's paper (default a4)
  --png DIR           one picture each, as SIZE-NUMBER.png at 12 pixels a millimetre
  --json              one line of JSON for the file, and one for the folder`,
    insertsOutput: 'Give --pdf FILE or --png DIR.',
    papers: '"a4" or "letter"',
    insertsWritten: (count: number) => `${count} inserts`,
    insert: (number: number) => `insert ${number}`,
    libraryUnreadable: (file: string, reason: string) => `The obstacle library ${file} cannot be used. ${reason}`,
    notLibrary: 'It is not an obstacles.json of this version of Holotable.',
    matLost: 'The camera or the mat has moved, and the mat was not found again.',
    squadUsage: `Usage: holotable squad check FILE… [OPTIONS]
       holotable squad export FILE --format xws|text|link [OPTIONS]

Reads XWS, a builder's link or a text list, and checks the squad or writes it out again.

  --pack DIR               Second Edition's cards: a folder that holds data/, or a zip; otherwise the installed ones
  --edition first|second   read it as that edition; otherwise it is worked out
  --rules amg|xwa|legacy   count it by that rule set; otherwise by that of the pack, or of the list
  --limit N                the points limit; otherwise the squad's own, or its rule set's
  --json                   one line of JSON for each file`,
    deckUsage: `Usage: holotable deck check FILE… [--json]
       holotable deck export FILE --format csv|json

Reads a card list of the Perry Rhodan card game, in CSV or JSON. One with counts is checked as a deck.

  --json   one line of JSON for each file`,
    deckCounts: (cards: number, size: number) => `different cards: ${cards}, in the deck: ${size}`,
    listFormats: '"csv" or "json"',
    games: '"first", "second" or "prsks"',
    squadVerbs: 'Say "check" or "export".',
    squadFormats: '"xws", "text" or "link"',
    squadCounts: (ships: number, points: number, limit: number) => `ships: ${ships}, points: ${points} of ${limit}`,
    legal: 'legal',
    illegal: 'not legal',
    wholeNumber: 'a whole number',
    wins: (player: number) => `Player ${player} wins`,
    draw: 'A draw',
    unfinished: 'Not finished',
    gameCounts: (rounds: number, attacks: number, commands: number) =>
      `rounds: ${rounds}, attacks: ${attacks}, commands: ${commands}`,
    readUpTo: (line: number) => `Line ${line} is damaged, so the game was read only up to there.`,
    unknownCommand: (name: string) => `There is no command "${name}".`,
    unknownOption: (detail: string) => `The options are wrong: ${detail}`,
    needsInput: 'Name at least one file.',
    unexpected: (word: string) => `"${word}" was not expected here.`,
    twoOf: (names: string) => `two of ${names}, with a comma between them`,
    badValue: (option: string, wanted: string) => `--${option} must be ${wanted}.`,
    numberBetween: (low: number, high: number) => `a number from ${low} to ${high}`,
    matSizes: (low: number, high: number) => `a number from ${low} to ${high}, or two such as 1219x914`,
    otherMat: (size: string) => `By the bases on it, the mat is ${size} mm. That was used instead of --mat.`,
    mirrored: 'The picture is mirrored. Places and headings are those on the real table.',
    clockwise: 'The corners run clockwise, which would mirror the table. Swap two opposite ones.',
    eightNumbers: 'eight numbers, separated by commas',
    editions: '"first" or "second"',
    seeHelp: (command: string) => `See "${command} --help".`,
    serving: 'Holotable is running. Open this address in Chrome, Chromium or Edge, and stop it with Ctrl+C:',
    ownAddress: 'an IPv4 address of this computer, such as 192.168.1.20',
    noNetwork: 'This computer is in no network, so no phone can reach it.',
    phonesRefused: (address: string, why: string) => `Holotable cannot listen for phones at ${address}: ${why}`,
    servingPhones: (address: string) => `Phones can join at ${address}. The app shows their codes.`,
    portRefused: (port: number) => `Port ${port} is taken or not allowed. Choose another, or leave --port out.`,
    noSuchFile: 'There is no such file.',
    isFolder: 'This is a folder, not a file.',
    tooManyPixels: (most: number) => `The picture has more than ${most} megapixels. Scale it down.`,
    notPicture: 'This is not a picture that can be read. Use JPEG, PNG or WebP.',
    cutOff: 'This picture is cut off. Copy it again.',
    notJson: (detail: string) => `This is not valid JSON: ${detail}`,
    noManeuver: (code: string) => `"${code}" is not a maneuver`,
    repeatedId: 'two of these have the same id',
    noMat: 'No mat was found. Give its corners with --corners.',
    otherSize: (size: string, other: string) => `This picture is ${size}, but the one it goes with is ${other}.`,
    emptyUnreadable: (file: string, reason: string) => `The empty mat ${file} cannot be used. ${reason}`,
    found: (ships: number, obstacles: number, ms: number) => `ships: ${ships}, obstacles: ${obstacles}, ${ms} ms`,
    hidden: 'hidden',
    range: 'range',
    inFrontArc: 'in the front arc at range',
    obstructed: 'obstructed',
    bumps: 'bumps',
    hits: 'hits',
    flees: 'leaves the mat',
  },
  {
    usage: `Aufruf: holotable BEFEHL [OPTIONEN]

  serve     die App für einen Browser bereitstellen
  detect    Schiffsbasen und Hindernisse in Bildern finden
  measure   Reichweiten, Feuerwinkel und Manöver für einen beschriebenen Tisch berechnen
  squad     eine Staffel prüfen oder als XWS oder Text ausgeben
  deck      eine Perry-Rhodan-Kartenliste oder ein Deck prüfen oder als CSV oder JSON ausgeben
  odds      die genauen Chancen von Angriffen berechnen
  cards     auflisten, welche Karten automatisiert sind
  simulate  zufällige regelgerechte Partien spielen
  replay    das Ergebnis gespeicherter Partien nennen
  inserts   die Einleger für Schiffsbasen zum Drucken ausgeben

„holotable BEFEHL --help“ erklärt einen Befehl; „holotable --version“ nennt die Version.`,
    serveUsage: `Aufruf: holotable serve [--port N] [--phones [ADRESSE]] [--no-open] [--data ORDNER] [--json]

Stellt die App auf diesem Computer bereit und gibt ihre Adresse aus.

  --port N        genau dieser Port; 0 nimmt einen freien
  --phones        auch Handys einlassen, unter dieser Adresse des Computers oder der wahrscheinlichsten
  --no-open       keinen Browser öffnen
  --data ORDNER   Einstellungen und Tische in diesem Ordner ablegen
  --json          {"address": …} ausgeben`,
    detectUsage: `Aufruf: holotable detect BILD… [OPTIONEN]

Findet Schiffsbasen und Hindernisse. Positionen sind Millimeter auf der Matte, Richtungen Grad im Uhrzeigersinn ab +y.

  --corners=X1,Y1,…,X4,Y4   die Pixel der Mattenecken, gegen den Uhrzeigersinn ab (0, 0); sonst wird die Matte gesucht
  --mat B oder BxH          die Größe der Matte in mm; sonst ergibt sie sich aus den Basen
  --empty BILD              dieselbe Ansicht mit leerer Matte
  --obstacles DATEI         die obstacles.json der App: diese genauen Umrisse einpassen
  --edition first|second    wessen Feuerwinkel gelten (Vorgabe first)
  --track                   die Bilder stammen aus einer Partie: Schiffe behalten ihre Nummer
  --overlay ORDNER          jedes Bild mit den Funden dorthin schreiben
  --json                    eine Zeile JSON je Bild`,
    measureUsage: `Aufruf: holotable measure TISCH.json… [--json]

Nennt Reichweite und vorderen Feuerwinkel für jedes Schiffspaar und das Ende jedes Manövers auf dem Rad eines Schiffs.
docs/command-line.md beschreibt die Datei.

  --json   eine Zeile JSON je Datei`,
    simulateUsage: `Aufruf: holotable simulate --game first|second|prsks [OPTIONEN]

Spielt zufällige regelgerechte Partien zu Ende und prüft nach jedem Befehl die Invarianten der Regeln.

  --game G       eine Edition von X-Wing, first oder second, oder prsks für das Perry-Rhodan-Kartenspiel
  --players N    2 bis 5 im Kartenspiel; sonst je Partie ausgelost
  --rules ID     amg, xwa oder legacy; sonst das Regelwerk des Pakets oder amg
  --scenario ID  assault, chance, salvage, scramble, knowledge oder dogfight; sonst je Partie ausgelost
  --pack ORDNER  ein Kartenpaket der 2. Edition; sonst das Startset
  --seats A,B    wer bei X-Wing auf den Plätzen spielt, mit gleichen Staffeln: random, easy, normal oder hard
  --games N      wie viele (Vorgabe 1)
  --seed S       derselbe Startwert ergibt dieselben Partien (Vorgabe 1)
  --out ORDNER   jede Partie dort speichern
  --json         eine Zeile JSON je Partie`,
    oddsUsage: `Aufruf: holotable odds --edition first|second --attack WÜRFEL[,WORT…] [--attack …] --defense WÜRFEL[,WORT…] [OPTIONEN]

Nennt die genauen Chancen eines oder mehrerer Angriffe auf einen Verteidiger, etwa --attack 3,focus,lock --defense 2,evade.
Ein Wort ist ein Marker (einmal je Stück) oder die XWS-ID einer automatisierten Karte, die Würfel ändert.
Ein Angriff kann außerdem range0 bis range3 (sonst range2), obstructed, bullseye und behind haben.

  --hull N, --shields N   was der Verteidiger noch hat, für die Chance, ihn zu zerstören
  --pack ORDNER           ein Kartenpaket der Zweiten Edition; sonst das installierte oder das Starterset
  --json                  {"expected": …, "distribution": […]} ausgeben`,
    cardsUsage: `Aufruf: holotable cards --edition first|second [--rules ID] [--pack ORDNER] [--json]

Listet jede Karte mit einer Fähigkeit auf, und ob Holotable sie abhandelt oder die Spieler.

  --rules ID      amg, xwa oder legacy
  --pack ORDNER   ein Kartenpaket der Zweiten Edition; sonst das installierte oder das Starterset
  --json          eine Zeile JSON je Karte`,
    automated: 'automatisiert',
    manual: 'von Hand',
    automatedCount: (automated, all) => `${automated} von ${all} sind automatisiert.`,
    needsAttackAndDefense: 'Gib --defense und mindestens ein --attack an.',
    tooManyAttacks: (most) => `Gib höchstens ${most} Angriffe an.`,
    unknownWord: (option, word, known) =>
      `--${option}: „${word}“ ist weder eine automatisierte Karte, die diese Würfel ändert, noch eines von: ${known}.`,
    expectedDamage: (damage) => `Erwarteter Schaden: ${damage}`,
    destroys: (chance) => `Chance auf Zerstörung: ${chance}`,
    replayUsage: `Aufruf: holotable replay DATEI… [--json]

Liest gespeicherte Partien und nennt Runden, Sieger, Punkte und die Zahl der Befehle.

  --json   eine Zeile JSON je Datei`,
    insertsUsage: `Aufruf: holotable inserts [--pdf DATEI] [--paper a4|letter] [--png ORDNER] [--json]

Gibt die Karten aus, die statt des Plättchens auf einer Basis liegen: drei Größen, Nummern 1 bis 16.

  --pdf DATEI         alle in wahrer Größe, mit einem Lineal zum Prüfen des Drucks
  --paper a4|letter   das Papier des PDFs (Vorgabe a4)
  --png ORDNER        je ein Bild, als GRÖSSE-NUMMER.png mit 12 Pixeln je Millimeter
  --json              eine Zeile JSON für die Datei und eine für den Ordner`,
    insertsOutput: 'Gib --pdf DATEI oder --png ORDNER an.',
    papers: '„a4“ oder „letter“',
    insertsWritten: (count) => `${count} Einleger`,
    insert: (number) => `Einleger ${number}`,
    libraryUnreadable: (file, reason) => `Die Hindernissammlung ${file} ist nicht verwendbar. ${reason}`,
    notLibrary: 'Sie ist keine obstacles.json dieser Version von Holotable.',
    matLost: 'Kamera oder Matte wurden bewegt, und die Matte wurde nicht wiedergefunden.',
    squadUsage: `Aufruf: holotable squad check DATEI… [OPTIONEN]
        holotable squad export DATEI --format xws|text|link [OPTIONEN]

Liest XWS, den Link eines Listenbauers oder eine Textliste und prüft die Staffel oder gibt sie wieder aus.

  --pack ORDNER            die Karten der 2. Edition: ein Ordner mit data/ oder ein Zip; sonst die installierten
  --edition first|second   als diese Edition lesen; sonst wird sie erschlossen
  --rules amg|xwa|legacy   nach diesem Regelwerk zählen; sonst nach dem des Pakets oder der Liste
  --limit N                das Punktelimit; sonst das der Staffel oder ihres Regelwerks
  --json                   eine Zeile JSON je Datei`,
    deckUsage: `Aufruf: holotable deck check DATEI… [--json]
        holotable deck export DATEI --format csv|json

Liest eine Kartenliste des Perry-Rhodan-Kartenspiels als CSV oder JSON. Eine mit Anzahlen wird als Deck geprüft.

  --json   eine Zeile JSON je Datei`,
    deckCounts: (cards, size) => `verschiedene Karten: ${cards}, im Deck: ${size}`,
    listFormats: '„csv“ oder „json“',
    games: '„first“, „second“ oder „prsks“',
    squadVerbs: 'Gib "check" oder "export" an.',
    squadFormats: '"xws", "text" oder "link"',
    squadCounts: (ships, points, limit) => `Schiffe: ${ships}, Punkte: ${points} von ${limit}`,
    legal: 'regelgerecht',
    illegal: 'nicht regelgerecht',
    wholeNumber: 'eine ganze Zahl',
    wins: (player) => `Spieler ${player} gewinnt`,
    draw: 'Unentschieden',
    unfinished: 'Nicht beendet',
    gameCounts: (rounds, attacks, commands) => `Runden: ${rounds}, Angriffe: ${attacks}, Befehle: ${commands}`,
    readUpTo: (line) => `Zeile ${line} ist beschädigt, deshalb wurde die Partie nur bis dorthin gelesen.`,
    unknownCommand: (name) => `Es gibt keinen Befehl „${name}“.`,
    unknownOption: (detail) => `Die Optionen stimmen nicht: ${detail}`,
    needsInput: 'Nenne mindestens eine Datei.',
    unexpected: (word) => `„${word}“ gehört hier nicht hin.`,
    twoOf: (names) => `zwei von ${names}, durch ein Komma getrennt`,
    badValue: (option, wanted) => `--${option} braucht ${wanted}.`,
    numberBetween: (low, high) => `eine Zahl von ${low} bis ${high}`,
    matSizes: (low, high) => `eine Zahl von ${low} bis ${high}, oder zwei wie 1219x914`,
    otherMat: (size) => `Nach den Basen darauf misst die Matte ${size} mm. Das wurde statt --mat verwendet.`,
    mirrored: 'Das Bild ist gespiegelt. Orte und Richtungen sind die auf dem echten Tisch.',
    clockwise: 'Die Ecken laufen im Uhrzeigersinn, das würde den Tisch spiegeln. Tausche zwei gegenüberliegende.',
    eightNumbers: 'acht Zahlen, durch Kommas getrennt',
    editions: '„first“ oder „second“',
    seeHelp: (command) => `Siehe „${command} --help“.`,
    serving: 'Holotable läuft. Öffne diese Adresse in Chrome, Chromium oder Edge; Strg+C beendet es:',
    ownAddress: 'eine IPv4-Adresse dieses Computers, etwa 192.168.1.20',
    noNetwork: 'Dieser Computer ist in keinem Netz, deshalb erreicht ihn kein Handy.',
    phonesRefused: (address, why) => `Holotable kann unter ${address} keine Handys einlassen: ${why}`,
    servingPhones: (address) => `Handys können unter ${address} beitreten. Die App zeigt ihre Codes.`,
    portRefused: (port) => `Port ${port} ist belegt oder nicht erlaubt. Wähle einen anderen oder lass --port weg.`,
    noSuchFile: 'Diese Datei gibt es nicht.',
    isFolder: 'Das ist ein Ordner, keine Datei.',
    tooManyPixels: (most) => `Das Bild hat mehr als ${most} Megapixel. Verkleinere es.`,
    notPicture: 'Das ist kein lesbares Bild. Verwende JPEG, PNG oder WebP.',
    cutOff: 'Dieses Bild ist unvollständig. Kopiere es noch einmal.',
    notJson: (detail) => `Das ist kein gültiges JSON: ${detail}`,
    noManeuver: (code) => `„${code}“ ist kein Manöver`,
    repeatedId: 'zwei davon haben dieselbe id',
    noMat: 'Es wurde keine Matte gefunden. Gib ihre Ecken mit --corners an.',
    otherSize: (size, other) => `Dieses Bild hat ${size} Pixel, das zugehörige aber ${other}.`,
    emptyUnreadable: (file, reason) => `Die leere Matte ${file} ist nicht verwendbar. ${reason}`,
    found: (ships, obstacles, ms) => `Schiffe: ${ships}, Hindernisse: ${obstacles}, ${ms} ms`,
    hidden: 'verdeckt',
    range: 'Reichweite',
    inFrontArc: 'im vorderen Winkel in Reichweite',
    obstructed: 'versperrt',
    bumps: 'überschneidet sich',
    hits: 'trifft',
    flees: 'verlässt die Matte',
  },
);

export const text = CLI_TEXT[LANGUAGE];
