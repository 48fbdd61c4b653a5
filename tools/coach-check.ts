// Reviews seeded games of every kind, and checks every statement of the coach against the rules.
import { Command, Option } from 'commander';
import { wholeNumberFrom } from '../src/cli/flags.js';
import { messageOf } from '../src/core/result.js';
import { counted } from '../src/core/text.js';
import { Audit } from './coach-check/audit.js';
import { trials2048, trialsMancala, trialsOware, type Trial } from './coach-check/trials.js';

const GAMES = 200;
/** The share of key mistakes that must have a checked reason, in each kind of game. */
const LEAST_REASONED = 0.8;
const KINDS = { mancala: trialsMancala, '2048': trials2048, oware: trialsOware };

/** Prints a line of figures, and tells whether they pass. */
function summarise(title: string, audits: readonly Audit[]): boolean {
  const sum = (count: (audit: Audit) => number): number =>
    audits.reduce((total, audit) => total + count(audit), 0);
  const keys = sum(({ keyMistakes }) => keyMistakes);
  const share = keys === 0 ? 1 : sum(({ reasoned }) => reasoned) / keys;
  const untrue = sum(({ falsehoods }) => falsehoods.length);
  const figures = [
    counted(audits.length, 'game'),
    counted(
      sum(({ statements }) => statements),
      'statement',
    ),
    `${untrue} false`,
    counted(keys, 'key mistake'),
    `${(Math.floor(1000 * share) / 10).toFixed(1)}% with a checked reason`,
  ];
  console.log(`${title}: ${figures.join(', ')}`);
  return untrue === 0 && share >= LEAST_REASONED;
}

async function checkKind(kind: string, trials: readonly Trial[], games: number): Promise<void> {
  const all: Audit[] = [];
  for (const [at, trial] of trials.entries()) {
    const audits: Audit[] = [];
    for (let game = 0; game * trials.length + at < games; game++) {
      const audit = new Audit();
      const name = await trial.run(audit, game);
      if (audit.falsehoods.length > 0) console.error(`${kind}, ${name}`);
      for (const { where, statement, why } of audit.falsehoods)
        console.error(`  ${where}: "${statement}" is false: ${why}`);
      audits.push(audit);
    }
    if (audits.length > 0) summarise(`${kind}, ${trial.strength}`, audits);
    all.push(...audits);
  }
  if (!summarise(`${kind}, in all`, all)) process.exitCode = 1;
}

const program = new Command('coach-check')
  .option('--games <count>', 'how many games of each kind', wholeNumberFrom(1, 1e6), GAMES)
  .addOption(new Option('--only <game>', 'check one kind of game').choices(Object.keys(KINDS)))
  .action(async ({ games, only }: { games: number; only?: string }) => {
    for (const [kind, trials] of Object.entries(KINDS))
      if (kind === (only ?? kind)) await checkKind(kind, await trials(), games);
  });
await program.parseAsync().catch((error: unknown) => program.error(messageOf(error)));
