// Saved games for tests to start from, written as the app writes them.
import type { Record2048 } from '../src/games/2048/rules/record.js';
import type { MancalaRecord } from '../src/games/mancala/rules/record.js';
import type { OwareRecord } from '../src/games/oware/rules/record.js';

/** `2 0 / 0 4` as a grid. */
export function gridOf(text: string): number[][] {
  return text.split('/').map((row) => row.trim().split(' ').map(Number));
}

/** A ranked 2048 game with this record. */
export function save2048(record: Partial<Record2048>, flags: object = {}): object {
  return {
    format: 1,
    id: 'saved2048',
    record: { format: 1, game: '2048', seed: '2022', moves: '', ...record },
    redo: '',
    snapshots: [],
    assisted: false,
    ranked: true,
    winSeen: false,
    stopped: false,
    entry: null,
    ...flags,
  };
}

/** A Mancala game between Ada and Bo with this record. */
export function mancalaSave(record: Partial<MancalaRecord>, flags: object = {}): object {
  return {
    format: 1,
    id: 'savedmancala',
    record: { format: 1, game: 'mancala', moves: '', ...record },
    names: { south: 'Ada', north: 'Bo' },
    computer: null,
    assisted: false,
    ...flags,
  };
}

/** An Oware game between Ada and Bo with this record. */
export function owareSave(record: Partial<OwareRecord>, flags: object = {}): object {
  return {
    format: 1,
    id: 'savedoware',
    record: { format: 1, game: 'oware', moves: '', ...record },
    players: ['Ada', 'Bo'].map((name) => ({ kind: 'local', name })),
    assisted: false,
    ...flags,
  };
}

/** A fair game against a level, which Ada, going first, wins by sowing `pit`. */
export function nearlyWonMancala(level: string): { save: object; pit: string } {
  const seats = { names: { south: 'Ada', north: 'Computer' }, computer: { side: 'north', level } };
  return { save: mancalaSave({ moves: '31424114546431' }, seats), pit: '4' };
}
