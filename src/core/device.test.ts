// Rows on a device: two windows, full storage, deletions, and what lay under former keys.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { MemoryBackend } from '../../testing/memory-backend.js';
import { byField, byValue, mergeRows, readRow, type Collection } from './collection.js';
import { Device } from './device.js';
import { checkDocument, plainDocument } from './document.js';
import { ok, unwrap } from './result.js';

const OLD_BESTS = plainDocument('bests', v.object({ all: v.record(v.string(), v.number()) }));

const BESTS: Collection<{ best: number }> = {
  name: 'best',
  scope: 'person',
  document: plainDocument('best', v.object({ best: v.number() })),
  merge: byValue((a, b) => ({ best: Math.max(a.best, b.best) })),
  formerly: [
    {
      key: 'bests',
      rows(data) {
        const old = checkDocument(OLD_BESTS, data);
        if (!old.ok) return old;
        const rows = Object.entries(old.value.all).map(([id, best]) => [id, { best }]);
        return ok(Object.fromEntries(rows));
      },
    },
  ],
};

const LOOK: Collection<Record<string, string | undefined>> = {
  name: 'look',
  scope: 'device',
  document: plainDocument(
    'look',
    v.partial(v.object(v.entriesFromList(['theme', 'size', 'speed'], v.string()))),
  ),
  merge: byField,
};

const rowAt = <Value>(backend: MemoryBackend, { document }: Collection<Value>, key: string) =>
  unwrap(readRow(document, backend.read(key)));

test('a change is made to what another window wrote, even at the last moment', () => {
  const backend = new MemoryBackend();
  const [one, other] = [new Device(backend), new Device(backend)];
  let isFirst = true;
  one.update(BESTS, 'a', (current) => {
    if (isFirst) other.update(BESTS, 'a', () => ({ best: 10 }));
    isFirst = false;
    return { best: (current?.best ?? 0) + 1 };
  });
  expect([one.get(BESTS, 'a'), other.get(BESTS, 'a')]).toEqual([{ best: 11 }, { best: 11 }]);
});

test('what storage refuses holds, until it is stored or another window writes', () => {
  const backend = new MemoryBackend();
  const device = new Device(backend);
  backend.changesLeft = 0;
  const session = device.open(BESTS, 'a', BESTS.document);
  expect(session.push({ best: 1 }).ok).toBe(false);
  expect(session.pull()).toEqual({ kind: 'nothing-new' });
  expect([device.list(BESTS), device.isUnsaved('best:a')]).toEqual([[{ best: 1 }], true]);
  backend.changesLeft = 1;
  new Device(backend).update(BESTS, 'a', () => ({ best: 2 }));
  expect([device.list(BESTS), device.isUnsaved('best:a')]).toEqual([[{ best: 2 }], false]);
  expect(session.pull()).toEqual({ kind: 'value', value: { best: 2 } });
});

test('a deletion beats a copy from before it, and Undo beats the deletion', () => {
  const backend = new MemoryBackend();
  const device = new Device(backend);
  device.update(BESTS, 'a', () => ({ best: 1 }));
  const elsewhere = { ...rowAt(backend, BESTS, 'best:a'), value: { best: 9 }, changedAt: 9e12 };
  const undo = device.delete(BESTS, 'a');
  const tombstone = rowAt(backend, BESTS, 'best:a');
  expect([device.list(BESTS), new Device(backend).get(BESTS, 'a')]).toEqual([[], undefined]);
  expect(mergeRows(BESTS, elsewhere, tombstone).value).toBeNull();
  undo();
  expect(mergeRows(BESTS, tombstone, rowAt(backend, BESTS, 'best:a')).value).toEqual({ best: 1 });
});

test('each field has its own time, which goes on when the clock goes back', () => {
  const [here, there] = [new MemoryBackend(), new MemoryBackend()];
  const set = (backend: MemoryBackend, time: number, fields: Record<string, string>) => {
    backend.time = time;
    new Device(backend).value(LOOK, {}).update(fields);
  };
  set(here, 10, { theme: 'dark' });
  set(there, 20, { theme: 'light', size: 'small' });
  set(here, 30, { speed: 'fast' });
  set(here, 5, { size: 'large' });
  const merged = mergeRows(LOOK, rowAt(here, LOOK, 'look'), rowAt(there, LOOK, 'look'));
  expect(merged.value).toEqual({ theme: 'light', size: 'large', speed: 'fast' });
});

test.each([0, 1, 2, 3, 4])(
  'a move from a former key that is cut off after %i changes loses nothing',
  (changes) => {
    const backend = new MemoryBackend({
      bests: '{"format":1,"all":{"a":1,"b":2,"c":3}}',
      'best:c': '{"format":1,"best":7}',
    });
    const all = { a: { best: 1 }, b: { best: 2 }, c: { best: 7 } };
    backend.changesLeft = changes;
    expect(Object.fromEntries(new Device(backend).entries(BESTS))).toEqual(all);
    backend.changesLeft = Infinity;
    expect(Object.fromEntries(new Device(backend).entries(BESTS))).toEqual(all);
    expect(backend.keys().sort()).toEqual(['best:a', 'best:b', 'best:c']);
  },
);

test.each(['{"format":2}', '{"form'])('%s under a former key is left there', (text) => {
  const backend = new MemoryBackend({ bests: text });
  expect([new Device(backend).list(BESTS), backend.read('bests')]).toEqual([[], text]);
});
