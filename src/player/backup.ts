// A backup: every row on a device in one file, and putting it back without losing what is there.
import * as v from 'valibot';
import {
  formerRows,
  idIn,
  keyOf,
  mergeRows,
  nextRow,
  NO_ROW,
  readRow,
  rowData,
  type Collection,
  type Lookup,
  type Row,
} from '../core/collection.js';
import type { Backend, Device } from '../core/device.js';
import { documentText, parseDocument, plainDocument } from '../core/document.js';
import { fail, ok, type Result } from '../core/result.js';
import { quote } from '../core/text.js';
import { describeUnreadable } from '../core/unreadable.js';
import * as say from '../messages/compiled/restore.js';
import { formatList } from '../messages/format.js';
import { BACKUP_MIGRATIONS } from './backup-migrations.js';
import { kindOf, nameOf, Report, type Outcome } from './backup-report.js';
import { listProfiles } from './profiles/list.js';
import { addEmptyProfile, findProfile } from './profiles/manage.js';
import { PROFILE } from './profiles/scope.js';

export const MAX_BACKUP_BYTES = 256 * 2 ** 20;

const KIND = 'tiltsow backup';

const PART = v.object({
  /** By key. What was not checked to be a row is given as its text. */
  rows: v.record(v.string(), v.unknown()),
  setAside: v.array(v.string()),
});

type StoredPart = v.InferOutput<typeof PART>;

/** Its own rows are the device's and those of whoever made it. `profiles` has everyone else's. */
const BACKUP = plainDocument(
  'backup',
  v.object({ kind: v.literal(KIND), ...PART.entries, profiles: v.array(PART) }),
  BACKUP_MIGRATIONS,
);

/** A collection's rows where they are stored, as `rowData` or its text. */
export interface RowStore {
  /** By id. `gaps` has a sentence for each thing that may be missing. */
  read(): Promise<{ rows: Map<string, unknown>; hasFailed?: boolean; gaps?: string[] }>;
  /** True for a row that is only in memory. */
  isUnsaved(id: string): boolean;
  /** Gives the ids that it could not store, each with a sentence on why. */
  write(rows: ReadonlyMap<string, object>): Promise<Map<string, string>>;
}

/** One profile's. */
export interface Stores {
  readonly collections: readonly Collection<unknown>[];
  readonly device: Device;
  /** For the collections that are too large for the device's backend. */
  readonly tables: ReadonlyMap<Collection<unknown>, RowStore>;
  /** The way to the device's other profiles. */
  readonly home?: {
    readonly backend: Backend;
    /** The profile whose stores these are. */
    readonly profile: string;
    storesOf(profile: string): Stores;
    newId(): string;
  };
}

/** One profile's part of a backup, checked. */
interface Part {
  readonly rows: ReadonlyMap<Collection<unknown>, ReadonlyMap<string, Row<unknown>>>;
  /** By key, the text of what is damaged or newer, or is of no collection that is known here. */
  readonly others: ReadonlyMap<string, string>;
  readonly setAside: readonly string[];
}

export interface Backup extends Part {
  readonly profiles: readonly Part[];
}

const textOf = (stored: unknown): string =>
  typeof stored === 'string' ? stored : JSON.stringify(stored);

function ownerOf({ collections }: Stores, key: string): Collection<unknown> | undefined {
  return collections.find((collection) => idIn(collection, key) !== undefined);
}

function tableOf({ device, tables }: Stores, collection: Collection<unknown>): RowStore {
  const key = (id: string): string => keyOf(collection, id);
  return (
    tables.get(collection) ?? {
      read: async () => ({
        rows: new Map(device.ids(collection).map((id) => [id, device.read(key(id))])),
      }),
      isUnsaved: (id) => device.isUnsaved(key(id)),
      async write(rows) {
        const refused = new Map<string, string>();
        for (const [id, data] of rows) {
          const written = device.replace(key(id), JSON.stringify(data));
          if (!written.ok) refused.set(id, written.error.message);
        }
        return refused;
      },
    }
  );
}

async function partOf(stores: Stores, gaps: string[], withDevice: boolean): Promise<StoredPart> {
  const { collections, device } = stores;
  const rows: Record<string, unknown> = {};
  const setAside = device.setAsideTexts();
  for (const collection of collections) {
    const { document: type, name, isCache, scope } = collection;
    if (isCache || (scope === 'device' && !withDevice)) continue;
    const found = await tableOf(stores, collection).read();
    let unreadable = 0;
    for (const [id, stored] of found.rows) {
      const row = readRow(type, stored);
      rows[keyOf(collection, id)] = row.ok ? rowData(type, row.value) : textOf(stored);
      if (!row.ok && !setAside.includes(textOf(stored))) unreadable++;
    }
    const kind = kindOf(name);
    if (found.hasFailed) gaps.push(say.lacks({ kind }));
    if (unreadable > 0) gaps.push(say.holdsUnreadable({ things: nameOf(kind, unreadable) }));
    gaps.push(...(found.gaps ?? []));
  }
  for (const key of device.keys()) if (!ownerOf(stores, key)) rows[key] = device.read(key);
  return { rows, setAside };
}

/** Holds every profile. `gaps` has a sentence for each thing that the backup lacks. */
export async function makeBackup(stores: Stores): Promise<{ text: string; gaps: string[] }> {
  const { home } = stores;
  const gaps: string[] = [];
  const own = await partOf(stores, gaps, true);
  const profiles: StoredPart[] = [];
  for (const { id } of home ? listProfiles(home.backend) : [])
    if (id !== home!.profile) profiles.push(await partOf(home!.storesOf(id), gaps, false));
  return { text: documentText(BACKUP, { kind: KIND, ...own, profiles }), gaps: [...new Set(gaps)] };
}

/** Checks a whole backup, so that a bad one is refused before anything changes. */
export function parseBackup(stores: Stores, text: string): Result<Backup> {
  if (!text.includes(`"${KIND}"`)) return fail('no-backup', say.notABackup);
  const file = parseDocument(BACKUP, text);
  if (!file.ok) return fail(file.error.code, describeUnreadable('backup', file.error));
  const parts: Part[] = [];
  for (const stored of [file.value, ...file.value.profiles]) {
    const part = checkPart(stores, stored);
    if (!part.ok) return part;
    parts.push(part.value);
  }
  return ok({ ...parts[0]!, profiles: parts.slice(1) });
}

function checkPart(stores: Stores, part: StoredPart): Result<Part> {
  const rows = new Map(stores.collections.map((each) => [each, new Map<string, Row<unknown>>()]));
  const others = new Map<string, string>();
  for (const [key, stored] of Object.entries(part.rows)) {
    const owner = ownerOf(stores, key);
    const row = owner && readRow(owner.document, stored);
    if (row?.ok) rows.get(owner!)!.set(idIn(owner!, key)!, row.value);
    else if (!row || typeof stored === 'string' || row.error.code === 'newer-format')
      others.set(key, textOf(stored));
    else {
      const place = [key, row.error.params?.field].filter(Boolean).join('.');
      return fail('damaged', say.damagedAt({ key: quote(place) }));
    }
  }
  for (const [collection, own] of rows) {
    for (const former of collection.formerly ?? []) {
      const found = formerRows(former, textOf(part.rows[former.key] ?? ''));
      for (const [id, row] of found ?? [])
        own.set(id, mergeRows(collection, own.get(id) ?? NO_ROW, row));
      if (found && !former.isShared) others.delete(former.key);
    }
  }
  return ok({ rows, others, setAside: part.setAside });
}

/**
 * What a row becomes. The player asked for the backup, so its row counts as the later one where it
 * `replaces`, and returns even if it was deleted. Otherwise nothing that is here gives way, and a
 * restore never deletes.
 */
function restoredRow<Value>(
  collection: Collection<Value>,
  ours: Row<Value>,
  theirs: Row<Value>,
  now: number,
): Row<Value> {
  if (ours === NO_ROW) return theirs;
  if (theirs.value === null) return ours;
  const rival = nextRow(ours, theirs.value, now);
  if (collection.replaces) return mergeRows(collection, ours, rival);
  if (isSame(collection, ours.value, theirs.value)) return ours;
  const { value } = mergeRows(collection, ours, { ...rival, changedAt: -1 });
  return isLost(collection, ours.value, value) ? ours : { ...rival, value };
}

function isSame<Value>(collection: Collection<Value>, a: Value | null, b: Value | null): boolean {
  const encoded = (value: Value | null): string =>
    JSON.stringify(value && collection.document.encode(value));
  return a === b || encoded(a) === encoded(b);
}

/** Whether `value` has something worth keeping that `kept` lacks. */
function isLost<Value>(
  collection: Collection<Value>,
  value: Value | null,
  kept: Value | null,
): boolean {
  if (value === null || collection.covers?.(kept!, value) !== false) return false;
  return !isSame(collection, value, kept);
}

const nameIn = ({ rows }: Part): string =>
  (rows.get(PROFILE)?.get('')?.value as { name?: string } | undefined)?.name ?? '';

/**
 * Where each part goes: to the profile of its name, or else to a new one, which has no stores yet.
 * A profile without a name takes the backup's nameless part, or else that of whoever made it.
 */
function destinations(stores: Stores, backup: Backup): [Part, Stores | undefined][] {
  const { home } = stores;
  const parts = [backup, ...backup.profiles];
  if (!home || (parts.length === 1 && nameIn(backup) === ''))
    return parts.map((part) => [part, stores]);
  const nameless = listProfiles(home.backend).filter(({ name }) => name === '');
  const isAllNamed = parts.every((part) => nameIn(part) !== '');
  return parts.map((part) => {
    const takesNameless = nameIn(part) === '' || (part === backup && isAllNamed);
    const profile =
      findProfile(home.backend, nameIn(part)) ?? (takesNameless ? nameless.shift() : undefined);
    return [part, profile && home.storesOf(profile.id)];
  });
}

/** What to ask before a restore; undefined if it replaces nothing of the players'. */
export function questionBefore(stores: Stores, backup: Backup): string | undefined {
  const replaced = destinations(stores, backup).flatMap(([part, to]) =>
    replacedBy(part, to ?? stores, to === undefined),
  );
  if (replaced.length === 0) return undefined;
  return say.question({ things: formatList([...new Set(replaced)]) });
}

function replacedBy(part: Part, { device }: Stores, isNewProfile: boolean): string[] {
  return [...part.rows].flatMap(([collection, rows]) =>
    [...rows].flatMap(([id, theirs]) => {
      const ours = collection.replaces && device.get(collection, id);
      if (ours === undefined || (isNewProfile && collection.scope === 'person')) return [];
      const { value } = restoredRow(collection, { ...NO_ROW, value: ours }, theirs, 1);
      return isSame(collection, ours, value) ? [] : collection.replaces!(ours, value);
    }),
  );
}

const refusalIn = (result: Result<unknown>): string | undefined =>
  result.ok ? undefined : result.error.message;

async function restoreCollection(
  stores: Stores,
  collection: Collection<unknown>,
  backup: Part,
  report: Report,
): Promise<void> {
  const { device } = stores;
  const { document: type, name } = collection;
  const table = tableOf(stores, collection);
  const here = await table.read();
  const inBackup = ((other) => backup.rows.get(other)?.get('')?.value ?? undefined) as Lookup;
  const fits = collection.canRestore?.(inBackup, (other) => device.get(other)) ?? true;
  const changes = new Map<string, object>();
  const outcomes = new Map<string, [Outcome, refusal?: string | undefined]>();
  for (const [id, theirs] of backup.rows.get(collection)!) {
    const setAside = (stored: unknown): string | undefined =>
      refusalIn(device.setAside(keyOf(collection, id), textOf(stored)));
    const stored = here.rows.get(id);
    const read = stored === undefined ? ok(NO_ROW) : readRow(type, stored);
    const ours = read.ok ? read.value : NO_ROW;
    const row = restoredRow(collection, ours, theirs, device.backend.now());
    if (theirs.value === null) {
      if (stored === undefined && !here.hasFailed) changes.set(id, rowData(type, row));
    } else if (here.hasFailed) {
      outcomes.set(id, ['refused', say.unreadableHere]);
    } else if (!fits || (!read.ok && read.error.code === 'newer-format')) {
      outcomes.set(id, ['set-aside', setAside(rowData(type, theirs))]);
    } else {
      const isOursLost = !read.ok || isLost(collection, ours.value, row.value);
      const refusal = isOursLost ? setAside(stored) : undefined;
      const isNews = table.isUnsaved(id) || !isSame(collection, ours.value, row.value);
      if (isNews && refusal === undefined) changes.set(id, rowData(type, row));
      if (isLost(collection, theirs.value, row.value))
        outcomes.set(id, ['set-aside', refusal ?? setAside(rowData(type, theirs))]);
      // An unplayed board that gives way to a game here is not worth a mention.
      else if (!collection.replaces || row.value !== ours.value)
        outcomes.set(id, ['restored', refusal]);
    }
  }
  const refused = await table.write(changes);
  for (const [id, [outcome, refusal]] of outcomes)
    if (!collection.isEmpty?.(backup.rows.get(collection)!.get(id)!.value))
      report.add(name, outcome, refusal ?? refused.get(id));
}

/** Text that cannot be read here goes back under its key, if it is in nothing's way there. */
function restoreText(stores: Stores, key: string, text: string, report: Report): void {
  const { device, tables } = stores;
  const owner = ownerOf(stores, key);
  const isInTheWay = owner && (owner.replaces !== undefined || tables.has(owner));
  if (isInTheWay || (device.read(key) ?? text) !== text)
    report.add(owner?.name, 'set-aside', refusalIn(device.setAside(key, text)));
  else report.add(undefined, 'restored', refusalIn(device.replace(key, text)));
}

async function restorePart(stores: Stores, backup: Part, report: Report): Promise<void> {
  const { collections, device, tables } = stores;
  // The small and irreplaceable go first, in case room runs out.
  const inOrder = collections.toSorted((a, b) => Number(tables.has(a)) - Number(tables.has(b)));
  for (const collection of inOrder)
    if (backup.rows.get(collection)!.size > 0)
      await restoreCollection(stores, collection, backup, report);
  for (const [key, text] of backup.others) restoreText(stores, key, text, report);
  for (const text of backup.setAside)
    report.add(undefined, 'restored', refusalIn(device.setAside('restored', text)));
}

/** Restores every row that it can, whatever becomes of the others, and says what it did. */
export async function restoreBackup(stores: Stores, backup: Backup): Promise<Report['summary']> {
  const report = new Report(stores.collections.map(({ name }) => name));
  for (const [part, to] of destinations(stores, backup)) {
    if (to) {
      await restorePart(to, part, report);
      continue;
    }
    const home = stores.home!;
    const id = home.newId();
    const refusal = refusalIn(addEmptyProfile(home.backend, id));
    if (refusal === undefined) await restorePart(home.storesOf(id), part, report);
    else report.add(PROFILE.name, 'refused', refusal);
  }
  return report.summary;
}
