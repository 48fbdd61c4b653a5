// A save slot, a scores table and a history in memory, for tests of the sessions.
import { fail, ok, type Result } from '../src/core/result.js';
import { StoredDocument } from '../src/core/stored-document.js';
import type { KeptGame } from '../src/play/kept-game.js';
import type { PlayPorts } from '../src/play/ports.js';
import type { SaveType } from '../src/play/save.js';
import type { ScoreEntry } from '../src/scores/entry.js';

/** Storage that several sessions can share, and that a test can break. */
export class MemoryWorld {
  isDiskFull = false;
  areScoresAway = false;
  readonly setAside: string[] = [];
  readonly scores = new Map<string, ScoreEntry>();
  readonly games = new Map<string, KeptGame>();
  saved: string | null;
  private ids = 0;

  constructor(save?: object | string) {
    this.saved = typeof save === 'object' ? JSON.stringify(save) : (save ?? null);
  }

  ports<Play>(type: SaveType<Play>): PlayPorts<Play> & { lastName(): string } {
    const unlessFull = (write: () => unknown): Result<unknown> =>
      this.isDiskFull ? fail('full', 'The disk is full.') : ok(write());
    return {
      store: new StoredDocument(type, {
        read: () => this.saved,
        write: (text) => unlessFull(() => (this.saved = text)),
        setAside: (text) => unlessFull(() => this.setAside.push(text)),
        now: () => 0,
      }),
      addScores: async (entries) => {
        if (!this.areScoresAway) for (const entry of entries) this.scores.set(entry.id, entry);
        return !this.areScoresAway;
      },
      history: {
        keep: async (game) => Boolean(this.games.set(game.id, game)),
        list: async () => [...this.games.values()].reverse(),
      },
      newId: () => `id${++this.ids}`,
      now: () => '2026-01-02T03:04:05.000Z',
      lastName: () => 'Ada',
    };
  }
}
