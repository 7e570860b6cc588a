import { version } from '../../package.json';
import { messageOf } from '../../shared/result';
import { UsageError, type Command } from './command';
import { text } from './text';

/** Loaded on demand: only `detect` should wait for OpenCV. */
const COMMANDS = new Map<string, { usage: string; load: () => Promise<Command> }>([
  ['serve', { usage: text.serveUsage, load: async () => (await import('./serve')).serve }],
  ['detect', { usage: text.detectUsage, load: async () => (await import('./detect')).detect }],
  ['measure', { usage: text.measureUsage, load: async () => (await import('./measure')).measure }],
  ['squad', { usage: text.squadUsage, load: async () => (await import('./squad')).squad }],
  ['deck', { usage: text.deckUsage, load: async () => (await import('./deck')).deck }],
  ['simulate', { usage: text.simulateUsage, load: async () => (await import('./simulate')).simulate }],
  ['odds', { usage: text.oddsUsage, load: async () => (await import('./odds')).odds }],
  ['cards', { usage: text.cardsUsage, load: async () => (await import('./list-cards')).listCards }],
  ['inserts', { usage: text.insertsUsage, load: async () => (await import('./inserts')).inserts }],
  ['replay', { usage: text.replayUsage, load: async () => (await import('./replay')).replay }],
]);

async function run(words: string[]): Promise<number> {
  // `--data DIR` holds for every command, so it may stand before it too.
  const leading = words.splice(0, words[0] === '--data' ? 2 : Number(words.at(0)?.startsWith('--data=') ?? 0));
  const [name = '', ...args] = words;
  const command = COMMANDS.get(name);
  const wantsHelp = name === 'help' || words.includes('--help') || words.includes('-h');
  if (name === '--version' || wantsHelp) {
    console.log(wantsHelp ? (command?.usage ?? text.usage) : version);
    return 0;
  }
  if (!command) {
    console.error(name ? `${text.unknownCommand(name)}\n\n${text.usage}` : text.usage);
    return 2;
  }
  try {
    return await (
      await command.load()
    )([...leading, ...args]);
  } catch (error) {
    const wrongUsage = error instanceof UsageError;
    console.error(wrongUsage ? `${error.message}\n${text.seeHelp(`holotable ${name}`)}` : messageOf(error));
    return wrongUsage ? 2 : 1;
  }
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', () => process.exit());
process.exitCode = await run(process.argv.slice(2));
