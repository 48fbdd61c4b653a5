// What the tests of `tiltsow play` share: data folders to start from, and whole games to type.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unwrap } from '../../src/core/result.js';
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

/** The pits of a game in which both players always sow their first, and the final stores. */
export function wholeMancala(): { pits: string; south: number; north: number } {
  let position = startPosition();
  let pits = '';
  for (let pit; (pit = legalPits(position)[0]); pits += pit) {
    position = unwrap(sow(position, pit)).position;
  }
  return { pits, south: position.holes[6]!, north: position.holes[13]! };
}
