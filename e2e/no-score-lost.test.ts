// Whatever a player does, in whatever order, no recorded score disappears unless it was deleted.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../src/core/result.js';
import { DIRECTIONS } from '../src/games/2048/rules/tilt.js';
import { isOver, legalPits } from '../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../src/games/mancala/rules/rules.js';
import { SAVE_2048 } from '../src/games/2048/play/save.js';
import { Session2048 } from '../src/games/2048/play/session.js';
import { MANCALA_SAVE } from '../src/games/mancala/play/save.js';
import { ScoreRows, scoreKey } from '../src/player/scores.js';
import { formatCsv } from '../src/scores/csv.js';
import type { ScoreEntry } from '../src/scores/entry.js';
import { parseImport } from '../src/scores/import/import.js';
import { putEntries, removeEntries, type ScoreTable } from '../src/scores/table.js';
import { formatScores, parseScores } from '../src/scores/text-format.js';
import { MatchSession } from '../src/play/match-session.js';
import { twoPlayers } from '../testing/mancala-setups.js';
import { MemoryWorld } from '../testing/memory-ports.js';

const NAMES = ['Ada', 'Bo', 'Cy'];
const TWO_PLAYERS = twoPlayers('Di', 'Ed', { ...DEFAULT_RULES, stones: 3 });

/** A browser with both games, and its rows of scores, beside what the player expects. */
class Household {
  /** The scores that the player has been shown as recorded, by the ending that earned each. */
  readonly expected = new Map<string, string>();
  /** An import or a restore may bring these back, under any name that they have had. */
  readonly deleted = new Set<string>();
  private readonly scores = new ScoreRows();
  private readonly exports: string[] = [];
  private readonly backups: { saves: (string | null)[]; scores: ScoreEntry[] }[] = [];
  private readonly slots = [new MemoryWorld(), new MemoryWorld()] as const;
  private seconds = 0;
  private readonly ports = {
    now: () => new Date(Date.UTC(2026, 0, 1, 0, 0, this.seconds)).toISOString(),
    addScores: async (entries: readonly ScoreEntry[]) => {
      for (const value of entries)
        if (!this.scores.rows.has(scoreKey(value)))
          this.scores.set(scoreKey(value), { value, deletions: 0 });
      this.edit(() => {});
      return true;
    },
  };
  private readonly tiles = new Session2048(
    { ...this.slots[0].ports(SAVE_2048), ...this.ports },
    { size: 2 },
  );
  private readonly stones = new MatchSession({
    ...this.slots[1].ports(MANCALA_SAVE),
    ...this.ports,
  });

  readonly steps = {
    wait: (n: number) => void (this.seconds += n),
    newGames: () => {
      this.tiles.start();
      this.stones.start(TWO_PLAYERS);
    },
    move: (n: number) => void this.tiles.move(DIRECTIONS[n % 4]!),
    finish2048: (n: number) => {
      for (let turn = n; this.tiles.phase === 'playing'; turn++) this.steps.move(turn);
    },
    finishMancala: (n: number) => {
      if (!this.stones.game) this.stones.start(TWO_PLAYERS);
      const state = () => this.stones.game!.timeline.state;
      if (isOver(state())) return;
      while (!isOver(state()))
        this.stones.move(legalPits(state()).at(n % legalPits(state()).length)!);
      const { id, timeline } = this.stones.game!;
      this.expected.set(`${id} ${timeline.moves} south`, `Di ${state().holes[6]} false`);
      this.expected.set(`${id} ${timeline.moves} north`, `Ed ${state().holes[13]} false`);
    },
    undo: (n: number) => {
      for (let count = 0; count <= n % 4; count++) this.tiles.undo();
    },
    rename: (n: number) => void this.tiles.recordScore(NAMES[n % NAMES.length]!),
    export: () => void this.exports.push(formatCsv(this.table.values())),
    import: (n: number) => {
      const csv = this.exports[n % this.exports.length];
      if (csv) this.bringBack(unwrap(parseImport(csv, { now: this.ports.now() })).entries);
    },
    backUp: () =>
      void this.backups.push({
        saves: this.slots.map(({ saved }) => saved),
        scores: [...this.table.values()],
      }),
    restore: (n: number) => {
      const backup = this.backups[n % this.backups.length];
      if (!backup) return;
      this.bringBack(backup.scores);
      for (const [index, slot] of this.slots.entries())
        slot.saved = backup.saves[index] ?? slot.saved;
      this.tiles.catchUp();
      this.stones.catchUp();
    },
    delete: (n: number) => {
      const entry = [...this.table.values()][n % this.table.size];
      if (!entry) return;
      this.deleted.add(withoutName(resultOf(entry)));
      this.edit((table) => removeEntries(table, [entry]));
    },
    /** The table goes through the server's file, and comes back. */
    sync: () => {
      const file = unwrap(parseScores(formatScores({ table: this.table, unreadable: [] })));
      for (const [key, row] of this.scores.changesTo(file.table)) this.scores.set(key, row);
    },
  };

  get table(): ScoreTable {
    return this.scores.table().table;
  }

  async take(step: keyof Household['steps'], n: number): Promise<void> {
    const before = this.tiles.game.entry;
    this.steps[step](n);
    const { entry } = this.tiles.game;
    if (entry && entry !== before && step !== 'restore') {
      this.expected.set(`${entry.id} ${entry.score}`, resultOf(entry));
    }
    await Promise.all([this.tiles.delivered(), this.stones.delivered()]);
  }

  private bringBack(entries: readonly ScoreEntry[]): void {
    this.edit((table) => putEntries(table, entries, 'copy'));
  }

  private edit(change: (table: ScoreTable) => unknown): void {
    const { table } = this;
    change(table);
    for (const [key, row] of this.scores.changesTo(table)) this.scores.set(key, row);
  }
}

function resultOf({ name, score, assisted }: ScoreEntry): string {
  return `${name} ${score} ${assisted}`;
}

function withoutName(result: string): string {
  return result.replace(/^\w+ /, '');
}

test('no recorded score disappears, doubles or takes an old name, unless it was deleted', async () => {
  const names = Object.keys(new Household().steps) as (keyof Household['steps'])[];
  const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(11)), {
    minLength: 20,
    maxLength: 60,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (sequence) => {
      const household = new Household();
      for (const [step, n] of [...sequence, ['sync', 0] as const]) {
        await household.take(step, n);
        const undeleted = (results: Iterable<string>) =>
          [...results].filter((result) => !household.deleted.has(withoutName(result))).sort();
        const shown = [...household.table.values()].map(resultOf);
        expect(undeleted(shown)).toEqual(undeleted(household.expected.values()));
      }
    }),
    { numRuns: 60 },
  );
});
