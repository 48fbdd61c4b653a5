// Flags and help of `tiltsow host`, and of its owner's commands.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumberFrom, withExample, withJson } from './flags.js';

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/$/, '');
  throw new InvalidArgumentError('Give an address such as https://play.example.org.');
}

function withDatabase(command: Command): Command {
  const description =
    'a SQLite file or a postgres:// address (default: host.db in the data folder)';
  return command.addOption(new Option('--database <where>', description).env('DATABASE_URL'));
}

const ownerCommands = () => import('../commands/host-owner.js');

/** Commander gives `--database` to the parent, so each of the owner's actions reads both. */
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
    .option('--listen <address>', 'the address to listen on (default: every interface)');
  withDatabase(host)
    .addOption(new Option('--redis <url>', 'links several processes').env('REDIS_URL'))
    .option('--origin <url>', 'the public address, for invitations', webAddress)
    .option('--trust-proxy', "take a player's address from X-Forwarded-For")
    .option('--no-rate-limit', 'lift the limits on addresses and on open games')
    .allowExcessArguments()
    .action(async () => {
      const [stray] = host.args;
      if (stray !== undefined) host.error(`error: unknown command '${stray}'`);
      await (await import('../commands/host.js')).host(host.opts());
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
      await (await ownerCommands()).players(name, players.optsWithGlobals());
    });

  const scores = add('scores', "list a day's leaderboard", '2027-01-31')
    .argument('[date]', 'default: today')
    .option('--limit <n>', 'how many', wholeNumberFrom(1, 1_000_000), 100)
    .action(async (date: string | undefined) => {
      await (await ownerCommands()).scores(date, scores.optsWithGlobals());
    });

  const remove = add('remove', 'remove a player or a score, or ban a name', '--name "Rude Word"')
    .addOption(new Option('--player <id>', 'end their games, and forget them').conflicts('name'))
    .option('--name <name>', 'replace it everywhere, and refuse it from now on')
    .addOption(
      new Option('--score <id>', 'take it off its leaderboard').conflicts(['player', 'name']),
    )
    .action(async () => (await ownerCommands()).remove(remove.optsWithGlobals()));

  const allow = add('allow', 'lift the ban on a name', 'Ada')
    .argument('<name>', 'in any case')
    .action(async (name: string) => (await ownerCommands()).allow(name, allow.optsWithGlobals()));

  const backup = add('backup', 'copy the database, even while the host runs', 'monday.db')
    .argument('<file>', 'a new file')
    .action(async (file: string) => (await ownerCommands()).backUp(file, backup.optsWithGlobals()));
}
