// The flags of `tiltsow play`, and which game each belongs to.
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../core/game.js';
import { fail, ok, type Result } from '../../core/result.js';
import { MAX_SEED_LENGTH } from '../../games/2048/rules/record.js';
import type { Rules } from '../../games/mancala/rules/rules.js';
import { checkName } from '../../scores/name.js';

export interface PlayOptions extends Partial<Rules> {
  readonly plain?: boolean;
  readonly new?: boolean;
  readonly name?: string;
  readonly seed?: string;
  readonly size?: number;
  readonly level?: string;
  readonly computerStarts?: boolean;
  readonly opponent?: string;
  readonly pie?: boolean;
  readonly randomBoard?: boolean;
}

const GAME_FLAGS: Record<GameName, readonly (keyof PlayOptions)[]> = {
  '2048': ['size'],
  oware: [],
  mancala: [
    'level',
    'computerStarts',
    'opponent',
    'stones',
    'mode',
    'emptyCapture',
    'leftovers',
    'pie',
    'randomBoard',
  ],
};

function firstGiven(
  options: PlayOptions,
  keys: readonly (keyof PlayOptions)[],
): string | undefined {
  const key = keys.find((name) => options[name] !== undefined);
  return key && `--${key.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** True when the flags describe a game to start, and not the one that is saved. */
export function asksForNewGame(options: PlayOptions, game: GameName): boolean {
  return firstGiven(options, ['new', 'seed', ...GAME_FLAGS[game]]) !== undefined;
}

/** The flags with their names checked, or why they do not fit the game. */
export function checkOptions(options: PlayOptions, game?: GameName): Result<PlayOptions> {
  for (const other of GAME_NAMES) {
    const flag = other !== game && firstGiven(options, GAME_FLAGS[other]);
    const message = `${flag} is for ${GAME_TITLES[other]}: tiltsow play ${other} ${flag} …`;
    if (flag) return fail('wrong-game', message);
  }
  const flag = !game && firstGiven(options, ['new', 'seed']);
  if (flag) return fail('no-game', `${flag} needs a game, as in: tiltsow play 2048 ${flag} …`);
  if ((options.seed?.length ?? 0) > MAX_SEED_LENGTH) {
    return fail('long-seed', `A seed has at most ${MAX_SEED_LENGTH} characters.`);
  }
  const checked = { ...options };
  for (const key of ['name', 'opponent'] as const) {
    const name = options[key] === undefined ? undefined : checkName(options[key]);
    if (name?.ok === false) return fail(name.error.code, `--${key}: ${name.error.message}`);
    checked[key] = name?.value;
  }
  return ok(checked);
}
