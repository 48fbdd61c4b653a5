// Who the player is to friends and to hosts, and their moves that a host has yet to get.
import * as v from 'valibot';
import { byRank, byValue, higher, later, type Collection } from '../core/collection.js';
import { plainDocument } from '../core/document.js';
import { UNSENT_DOCUMENT, type UnsentMove } from '../online/match/unsent.js';

/** As a host knows them. The token holds their seats. */
const PLAYER = v.object({ id: v.string(), name: v.string(), token: v.string() });

export type Player = v.InferOutput<typeof PLAYER>;

/** Those of both lists, each once, in the order of their keys. */
function union<T>(a: readonly T[], b: readonly T[], keyOf: (item: T) => string): T[] {
  const items = new Map<string, T>();
  for (const item of [...a, ...b]) {
    const other = items.get(keyOf(item)) ?? item;
    items.set(
      keyOf(item),
      higher(other, item, (each) => [JSON.stringify(each)]),
    );
  }
  return [...items.keys()].sort().map((key) => items.get(key)!);
}

const IDENTITY_SHAPE = v.object({
  name: v.fallback(v.string(), ''),
  /** On the host at this address. */
  player: v.optional(PLAYER),
  /** Those who came in a backup, or were here before a switch. */
  players: v.optional(v.array(PLAYER), []),
  /** The latest hosted games to have reached the history. One that is removed there stays removed. */
  kept: v.fallback(v.array(v.string()), []),
});

export type Identity = v.InferOutput<typeof IDENTITY_SHAPE>;

export const NO_IDENTITY: Identity = v.parse(IDENTITY_SHAPE, {});

const everyone = ({ player, players }: Identity): Player[] =>
  player ? [...players, player] : players;

/** A browser's. Of two players the later one plays, and the other keeps their seats beside them. */
export const IDENTITY: Collection<Identity> = {
  name: 'identity',
  scope: 'person',
  document: plainDocument('identity', IDENTITY_SHAPE, [(older) => ({ ...older, players: [] })]),
  merge(a, b) {
    const { value, changedAt } = byRank<Identity>(({ player, name }) => [
      player ? 2 : Number(name !== ''),
    ])(a, b, ({ name, player }) => JSON.stringify([name, player]));
    const all = union(everyone(a.value), everyone(b.value), ({ id }) => id);
    const players = all.filter((each) => JSON.stringify(each) !== JSON.stringify(value.player));
    return {
      value: { ...value, players, kept: union(a.value.kept, b.value.kept, String) },
      changedAt,
    };
  },
  label: 'your name and seats for friends',
  isEmpty: (identity) => identity.name === '' && everyone(identity).length === 0,
  covers: (kept, { name }) => kept.player !== undefined || name === '' || name === kept.name,
};

const HOSTS_SHAPE = v.object({
  /** By the host's address. */
  players: v.record(v.string(), PLAYER),
  /** The latest hosted games to have reached the scores and the history. */
  kept: v.array(v.string()),
});

export type KnownHosts = v.InferOutput<typeof HOSTS_SHAPE>;

/** A terminal's, which can play on any host. */
export const KNOWN_HOSTS: Collection<KnownHosts> = {
  name: 'hosts',
  scope: 'person',
  document: plainDocument('list of hosts', HOSTS_SHAPE),
  merge: byValue((a, b) => ({
    players: Object.fromEntries(
      union(Object.entries(a.players), Object.entries(b.players), ([address]) => address),
    ),
    kept: union(a.kept, b.kept, String),
  })),
  covers: (kept, other) =>
    Object.entries(other.players).every(([address, { id }]) => kept.players[address]?.id === id),
  label: 'your seats on hosts',
  isEmpty: ({ players }) => Object.keys(players).length === 0,
};

/** A move that a merge brings back does no harm, since the host counts each once. */
export const UNSENT_MOVES: Collection<{ moves: UnsentMove[] }> = {
  name: 'unsent-moves',
  scope: 'person',
  document: UNSENT_DOCUMENT,
  merge: byValue((a, b) => ({
    moves: union(a.moves, b.moves, ({ key }) => key).sort((x, y) => x.ply - y.ply),
  })),
  label: 'your unsent live moves',
  isEmpty: ({ moves }) => moves.length === 0,
  // Only the player who made a move can send it.
  canRestore: (inBackup, here) => inBackup(IDENTITY)?.player?.id === here(IDENTITY)?.player?.id,
};

/** The moves in the latest race, so that a reload loses none that the host has yet to get. */
export const RACE_MOVES: Collection<{ race: string; moves: string }> = {
  name: 'race',
  scope: 'person',
  document: plainDocument('race', v.object({ race: v.string(), moves: v.string() })),
  merge: later,
  label: 'your moves in a race',
  isEmpty: ({ moves }) => moves === '',
  covers: (kept, other) => kept.race === other.race && kept.moves.startsWith(other.moves),
};
