// Who the player is to friends and to hosts, and their moves that a host has yet to get.
import * as v from 'valibot';
import { byRank, byValue, higher, later, type Collection } from '../core/collection.js';
import { checkDocument, plainDocument } from '../core/document.js';
import { ok } from '../core/result.js';
import { UNSENT_DOCUMENT, type UnsentMove } from '../online/match/unsent.js';
import type { Identity } from '../online/protocol.js';

/** As a host knows them. The token holds their seats. */
const PLAYER = v.object({ id: v.string(), name: v.string(), token: v.string() });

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
  /** On the host that serves the app. */
  player: v.optional(PLAYER),
  /** Those who came in a backup, or were here before a switch. */
  players: v.optional(v.array(PLAYER), []),
  /** The terminal can play on any host, and has a player for each address. */
  hosts: v.optional(v.record(v.string(), PLAYER)),
  /** The latest hosted games to have reached the history. One that is removed there stays removed. */
  kept: v.fallback(v.array(v.string()), []),
});

export type Seats = v.InferOutput<typeof IDENTITY_SHAPE>;

export const NO_IDENTITY: Seats = v.parse(IDENTITY_SHAPE, {});

const everyone = ({ player, players }: Seats): Identity[] =>
  player ? [...players, player] : players;

/** What the terminal kept in place of an identity. */
const TERMINAL_HOSTS = plainDocument(
  'list of hosts',
  v.object({ players: v.record(v.string(), PLAYER), kept: v.array(v.string()) }),
);

/** Of two players the later one plays, and the other keeps their seats beside them. */
export const IDENTITY: Collection<Seats> = {
  name: 'identity',
  scope: 'person',
  staysHere: true,
  document: plainDocument('identity', IDENTITY_SHAPE, [(older) => ({ ...older, players: [] })]),
  merge(a, b) {
    const { value, changedAt } = byRank<Seats>(({ player, name }) => [
      player ? 2 : Number(name !== ''),
    ])(a, b, ({ name, player }) => JSON.stringify([name, player]));
    const all = union(everyone(a.value), everyone(b.value), ({ id }) => id);
    const players = all.filter((each) => JSON.stringify(each) !== JSON.stringify(value.player));
    const [ours, theirs] = [a, b].map((each) => Object.entries(each.value.hosts ?? {}));
    const hosts = Object.fromEntries(union(ours!, theirs!, ([address]) => address));
    const kept = union(a.value.kept, b.value.kept, String);
    return {
      value: { ...value, players, hosts: (a.value.hosts ?? b.value.hosts) && hosts, kept },
      changedAt,
    };
  },
  isEmpty: (identity) => identity.name === '' && everyone(identity).length === 0,
  covers: (kept, { name }) => kept.player !== undefined || name === '' || name === kept.name,
  formerly: [
    {
      key: 'hosts',
      rows(data) {
        const old = checkDocument(TERMINAL_HOSTS, data);
        if (!old.ok) return old;
        return ok({ '': { ...NO_IDENTITY, hosts: old.value.players, kept: old.value.kept } });
      },
    },
  ],
};

/** A move that a merge brings back does no harm, since the host counts each once. */
export const UNSENT_MOVES: Collection<{ moves: UnsentMove[] }> = {
  name: 'unsent-moves',
  scope: 'person',
  staysHere: true,
  document: UNSENT_DOCUMENT,
  merge: byValue((a, b) => ({
    moves: union(a.moves, b.moves, ({ key }) => key).sort((x, y) => x.ply - y.ply),
  })),
  isEmpty: ({ moves }) => moves.length === 0,
  // Only the player who made a move can send it.
  canRestore: (inBackup, here) => inBackup(IDENTITY)?.player?.id === here(IDENTITY)?.player?.id,
};

/** The moves in the latest race, so that a reload loses none that the host has yet to get. */
export const RACE_MOVES: Collection<{ race: string; moves: string }> = {
  name: 'race',
  scope: 'person',
  staysHere: true,
  document: plainDocument('race', v.object({ race: v.string(), moves: v.string() })),
  merge: later,
  isEmpty: ({ moves }) => moves === '',
  covers: (kept, other) => kept.race === other.race && kept.moves.startsWith(other.moves),
};
