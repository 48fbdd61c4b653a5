// What the tests of `tiltsow play` share: data folders to start from, and whole games to type.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unwrap } from '../../src/core/result.js';
import type { Position, Side } from '../../src/games/mancala/rules/position.js';
import type { Rules } from '../../src/games/mancala/rules/rules.js';
import { newGame } from '../../src/library/2048.js';
import { legalPits, sow, startPosition } from '../../src/library/mancala.js';
import type { ScoreEntry } from '../../src/scores/entry.js';
import { parseScores } from '../../src/scores/text-format.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';

/** A data folder with these files in `saves/`. An object is written as JSON. */
export function homeWith(saves: Record<string, object | string>): string {
  const home = temporaryFolder();
  mkdirSync(join(home, 'saves'));
  for (const [name, save] of Object.entries(saves)) {
    const text = typeof save === 'string' ? save : JSON.stringify(save);
    writeFileSync(join(home, 'saves', `${name}.json`), text);
  }
  return home;
}

/** The moves of a saved game. */
export function savedMoves(home: string, game: string): string {
  const text = readFileSync(join(home, 'saves', `${game}.json`), 'utf8');
  return (JSON.parse(text) as { record: { moves: string } }).record.moves;
}

/** The entries of a data folder's scores file. */
export function scoresIn(home: string): ScoreEntry[] {
  return [...unwrap(parseScores(readFileSync(join(home, 'scores.txt'), 'utf8'))).table.values()];
}

/** The keys of a 3×3 game that goes round and round to its end, and what it comes to. */
export function whole2048(seed: number): { keys: string; moves: string; score: number } {
  let game = newGame({ seed, size: 3 });
  let keys = '';
  while (!game.over) {
    game = game.move((['up', 'left', 'down', 'right'] as const)[keys.length % 4]!);
    keys += 'wasd'[keys.length % 4];
  }
  return { keys, moves: game.moves, score: game.score };
}

/** A game in which both players always sow their first pit: who sowed which, and what that left. */
export function sowingsOfFirstPits(
  rules: Partial<Rules> = {},
): { side: Side; pit: number; after: Position }[] {
  const sowings = [];
  let position = startPosition(rules);
  for (let pit; (pit = legalPits(position)[0]); position = sowings.at(-1)!.after)
    sowings.push({ side: position.turn, pit, after: unwrap(sow(position, pit, rules)).position });
  return sowings;
}

/** The pits of such a game under the standard rules, and the final stores. */
export function wholeMancala(): { pits: string; south: number; north: number } {
  const sowings = sowingsOfFirstPits();
  const { holes } = sowings.at(-1)!.after;
  return { pits: sowings.map(({ pit }) => pit).join(''), south: holes[6]!, north: holes[13]! };
}
