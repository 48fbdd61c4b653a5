// A device's rows as text, which is all that a sync needs of them.
import { idIn, type Collection } from '../../core/collection.js';
import { SET_ASIDE, type Backend } from '../../core/device.js';
import { unwrap } from '../../core/result.js';
import { deviceOf, everyProfile, isErased } from '../profiles/list.js';
import {
  DEVICE_PROFILES,
  isDeviceKey,
  keyFor,
  placeOf,
  PROFILE_ID,
  rowAt,
} from '../profiles/scope.js';

export interface RowWrite {
  readonly text: string;
  /** The text that it replaces, as it was read. */
  readonly over: string | undefined;
}

/** Both calls throw where storage fails, since a row that cannot be read is not a missing row. */
export interface Rows {
  /** Those of the keys that have a row; without keys, every row. */
  read(keys?: readonly string[]): Promise<ReadonlyMap<string, string>>;
  /** Gives the keys that it did not write, because they no longer hold `over`. */
  write(rows: ReadonlyMap<string, RowWrite>): Promise<string[]>;
}

/** The rows that one sync covers. */
export interface SyncedRows extends Rows {
  covers(key: string): boolean;
}

/** All that a device stores, for every profile. */
export interface Home {
  readonly collections: readonly Collection<unknown>[];
  readonly backend: Backend;
  /** By a collection's name, a profile's rows that are too many for the backend. Keys are whole. */
  tablesOf(profile: string): ReadonlyMap<string, Rows>;
  eraseTables(profile: string): Promise<void>;
  /** Every row of the backend by its place, where that is quicker than reading each. */
  readAll?(): ReadonlyMap<string, string>;
  /** Tells the program's views that the backend's row at this place has changed. */
  announce?(place: string): void;
}

export function collectionOf(
  collections: readonly Collection<unknown>[],
  key: string,
): Collection<unknown> | undefined {
  return collections.find((collection) => idIn(collection, key) !== undefined);
}

/** A key of no known collection is a newer tiltsow's, and travels with its person. */
function travels({ collections }: Home, key: string): boolean {
  if (key.startsWith(SET_ASIDE) || key.startsWith('people:') || isDeviceKey(key)) return false;
  const collection = collectionOf(collections, key);
  if (!collection) return !collections.some(({ formerly }) => formerly?.some((f) => f.key === key));
  return !collection.staysHere && !collection.isCache;
}

/** The rows of some profiles, by their places. */
function rowsByPlace(home: Home, profiles: () => string[]): Rows {
  const { backend } = home;
  const tableAt = (place: string): Rows | undefined => {
    const [profile, key] = rowAt(place);
    return home.tablesOf(profile).get(key.split(':')[0]!);
  };
  /** The places that lie in each table. Those in the backend are under undefined. */
  const sorted = (places: Iterable<string>): Map<Rows | undefined, string[]> => {
    const groups = new Map<Rows | undefined, string[]>();
    for (const place of places) {
      const table = tableAt(place);
      (groups.get(table) ?? groups.set(table, []).get(table)!).push(place);
    }
    return groups;
  };
  const inBackend = (places: readonly string[]): [string, string][] =>
    places.flatMap((place): [string, string][] => {
      const text = backend.read(place);
      return text === null ? [] : [[place, text]];
    });
  const keyAt = (place: string): string => rowAt(place)[1];
  return {
    async read(places) {
      const found = new Map(places ? [] : (home.readAll?.() ?? inBackend(backend.keys())));
      const add = async (profile: string, table: Rows, keys?: string[]): Promise<void> => {
        for (const [key, text] of await table.read(keys)) found.set(placeOf(profile, key), text);
      };
      for (const profile of places ? [] : profiles())
        for (const table of home.tablesOf(profile).values()) await add(profile, table);
      for (const [table, own] of sorted(places ?? []))
        if (table) await add(rowAt(own[0]!)[0], table, own.map(keyAt));
        else for (const [place, text] of inBackend(own)) found.set(place, text);
      return found;
    },
    async write(rows) {
      const stale: string[] = [];
      for (const [table, places] of sorted(rows.keys())) {
        if (table) {
          const keys = await table.write(new Map(places.map((at) => [keyAt(at), rows.get(at)!])));
          stale.push(...keys.map((key) => placeOf(rowAt(places[0]!)[0], key)));
          continue;
        }
        for (const place of places) {
          const { text, over = null } = rows.get(place)!;
          const written = backend.read(place) === over && backend.write(place, text, over);
          if (!written || (!written.ok && written.error.code === 'changed')) stale.push(place);
          else unwrap(written);
          home.announce?.(place);
        }
      }
      return stale;
    },
  };
}

function only<Each>(
  rows: ReadonlyMap<string, Each>,
  keyOf: (from: string) => string | undefined,
): Map<string, Each> {
  const kept = new Map<string, Each>();
  for (const [from, each] of rows) {
    const key = keyOf(from);
    if (key !== undefined) kept.set(key, each);
  }
  return kept;
}

/** Moves what earlier releases stored into its collections, so that a sync finds it. */
export function migrateAll({ backend, collections }: Home): void {
  for (const { id } of everyProfile(backend)) {
    const device = deviceOf(backend, id);
    for (const collection of collections) if (collection.formerly) device.ids(collection);
  }
}

/** Keeps a copy of a damaged row, or throws. */
export function setAsideAt({ backend }: Home, place: string, text: string): void {
  const [profile, key] = rowAt(place);
  unwrap(deviceOf(backend, profile).setAside(key, text));
}

/** What a host keeps of one person. */
export function profileRows(home: Home, profile: string): SyncedRows {
  const all = rowsByPlace(home, () => [profile]);
  const covers = (key: string): boolean => travels(home, key);
  const place = (key: string): string => placeOf(profile, key);
  return {
    covers,
    read: async (keys) =>
      only(await all.read(keys?.map(place)), (at) => {
        const key = keyFor(profile, at);
        return key !== undefined && covers(key) ? key : undefined;
      }),
    write: async (rows) => (await all.write(only(rows, place))).map((at) => rowAt(at)[1]),
  };
}

/** What a browser and the data folder share: every profile, and the list of them. */
export function deviceRows(home: Home): SyncedRows {
  const all = rowsByPlace(home, () => everyProfile(home.backend).map(({ id }) => id));
  const covering = (): ((place: string) => boolean) => {
    const erased = new Map<string, boolean>();
    return (place) => {
      if (idIn(DEVICE_PROFILES, place) !== undefined) return true;
      const [profile, key] = rowAt(place);
      if (!erased.has(profile)) erased.set(profile, isErased(home.backend, profile));
      const isPlace = PROFILE_ID.test(profile) && placeOf(profile, key) === place;
      return isPlace && !erased.get(profile) && travels(home, key);
    };
  };
  let covers = covering();
  return {
    covers: (place) => covers(place),
    async read(places) {
      covers = covering();
      return only(await all.read(places), (place) => (covers(place) ? place : undefined));
    },
    write: (rows) => all.write(rows),
  };
}
