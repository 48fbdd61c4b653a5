// Chooses a varied set from all the puzzles that were mined.
import {
  difficultyOf,
  positionOf,
  THEMES,
  type Puzzle,
} from '../../src/games/mancala/exercises/puzzle-file.js';
import { DIFFICULTIES } from '../../src/coach/exercises/progress.js';
import { stonesInPlay } from '../../src/games/mancala/rules/position.js';

/** How many puzzles each pair of theme and difficulty gets. */
const SHELF_SIZE = 40;
/** Boards whose stones in play differ by less than this look equally full. */
const STONES_BAND = 6;

interface Find {
  readonly game: number;
  readonly puzzle: Puzzle;
  readonly traits: readonly string[];
}

function traitsOf(puzzle: Puzzle): string[] {
  return [
    `depth ${puzzle.depth}`,
    `pit ${puzzle.solution[0]}`,
    `moves ${puzzle.solution.length}`,
    `stones ${Math.floor(stonesInPlay(positionOf(puzzle)) / STONES_BAND)}`,
  ];
}

/** Takes, again and again, the find least like those already taken. */
function fillShelf(finds: readonly Find[], taken: Find[]): void {
  const seen = new Map<string, number>();
  const likeness = ({ traits }: Find): number =>
    traits.reduce((sum, trait) => sum + (seen.get(trait) ?? 0), 0);
  const clash = (a: Find, b: Find): boolean =>
    a.game === b.game || a.puzzle.position === b.puzzle.position;
  let left = finds.filter((find) => !taken.some((other) => clash(find, other)));
  for (let count = 0; count < SHELF_SIZE && left.length > 0; count++) {
    const next = left.reduce((best, find) => (likeness(find) < likeness(best) ? find : best));
    taken.push(next);
    for (const trait of next.traits) seen.set(trait, (seen.get(trait) ?? 0) + 1);
    left = left.filter((find) => !clash(find, next));
  }
}

/** At most one puzzle from each game, shallowest first. The rarest kinds choose first. */
export function selectPuzzles(games: readonly (readonly Puzzle[])[]): Puzzle[] {
  const finds = games.flatMap((puzzles, game) =>
    puzzles.map((puzzle) => ({ game, puzzle, traits: traitsOf(puzzle) })),
  );
  const shelves = THEMES.flatMap((theme) =>
    DIFFICULTIES.map((difficulty) =>
      finds.filter(({ puzzle }) => puzzle.theme === theme && difficultyOf(puzzle) === difficulty),
    ),
  );
  const taken: Find[] = [];
  for (const shelf of shelves.sort((a, b) => a.length - b.length)) fillShelf(shelf, taken);
  return taken
    .sort((a, b) => a.puzzle.depth - b.puzzle.depth || a.game - b.game)
    .map(({ puzzle }) => puzzle);
}
