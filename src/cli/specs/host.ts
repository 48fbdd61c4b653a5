// Flags and help of `tiltsow host`, and of its owner's commands.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumberFrom, withExample, withJson } from './flags.js';

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/$/, '');
  throw new InvalidArgumentError('Give an address such as https://play.example.org.');
}

function proxies(text: string): number | string {
  if (/^\d+$/.test(text)) return wholeNumberFrom(1, 10)(text);
  if (/^([a-z]\w*(-\w+)+|forwarded)$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('Give a number of proxies, or a header such as Fly-Client-IP.');
}

/** Its own flags and its parent's, to which Commander gives `--database`. */
export function flagsOf<Flags extends object>(command: Command): Flags {
  const isDatabaseNamed = [command, command.parent].some(
    (each) => each?.getOptionValueSource('database') === 'cli',
  );
  return { ...command.optsWithGlobals(), isDatabaseNamed } as Flags;
}

function withDatabase(command: Command): Command {
  const description =
    'a SQLite file or a postgres:// address (default: host.db in the data folder)';
  return command.addOption(new Option('--database <where>', description).env('DATABASE_URL'));
}

const ownerCommands = () => import('../commands/host-owner.js');

export function addHostCommands(parent: Command): void {
  const host = parent
    .command('host')
    .description('host live games for friends')
    .addOption(
      new Option('--port <n>', 'the port; 0 picks a free one')
        .env('PORT')
        .argParser(wholeNumberFrom(0, 65_535))
        .default(8048),
    )
    .option('--listen <address>', 'the address to listen on, for anyone who can reach it');
  withDatabase(host)
    .addOption(new Option('--redis <url>', 'links several processes').env('REDIS_URL'))
    .option('--origin <url>', 'the public address; opens the host to the internet', webAddress)
    .option(
      '--trust-proxy [proxies]',
      "take a player's address from X-Forwarded-For, behind this many proxies, or from this header",
      proxies,
    )
    .option('--no-rate-limit', 'lift the limits on addresses and on open games')
    .allowExcessArguments()
    .action(async () => {
      const [stray] = host.args;
      if (stray !== undefined) host.error(`error: unknown command '${stray}'`);
      await (await import('../commands/host.js')).host(flagsOf(host));
    });
  withExample(host, 'tiltsow host', 'tiltsow host --origin https://play.example.org --trust-proxy');

  const add = (name: string, description: string, example: string): Command =>
    withExample(
      withJson(withDatabase(host.command(name).description(description))),
      `tiltsow host ${name} ${example}`,
    );

  const players = add('players', "list a host's players, the newest first", 'ada')
    .argument('[name]', 'only names that contain this', '')
    .option('--limit <n>', 'how many', wholeNumberFrom(1, 1_000_000), 100)
    .action(async (name: string) => {
      await (await ownerCommands()).players(name, flagsOf(players));
    });

  const scores = add('scores', "list a day's leaderboard", '2027-01-31')
    .argument('[date]', 'default: today')
    .option('--limit <n>', 'how many', wholeNumberFrom(1, 1_000_000), 100)
    .action(async (date: string | undefined) => {
      await (await ownerCommands()).scores(date, flagsOf(scores));
    });

  const remove = add('remove', 'remove a player or a score, or ban a name', '--name "Rude Word"')
    .addOption(new Option('--player <id>', 'end their games, and forget them').conflicts('name'))
    .option('--name <name>', 'replace it everywhere, and refuse it from now on')
    .addOption(
      new Option('--score <id>', 'take it off its leaderboard').conflicts(['player', 'name']),
    )
    .action(async () => (await ownerCommands()).remove(flagsOf(remove)));

  const allow = add('allow', 'lift the ban on a name', 'Ada')
    .argument('<name>', 'in any case')
    .action(async (name: string) => (await ownerCommands()).allow(name, flagsOf(allow)));

  const backup = add('backup', 'copy the database, even while the host runs', 'monday.db')
    .argument('<file>', 'a new file')
    .action(async (file: string) => (await ownerCommands()).backUp(file, flagsOf(backup)));

  const restore = add('restore', "replace a stopped host's database by a backup", 'monday.db')
    .argument('<file>', 'a file from "tiltsow host backup"')
    .action(async (file: string) => (await ownerCommands()).restore(file, flagsOf(restore)));
}
