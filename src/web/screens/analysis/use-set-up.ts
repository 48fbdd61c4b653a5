// Opens and closes an analysis board's editor. The tab keeps what is entered until Done or Cancel.
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { routeIn } from '../../../core/link.js';
import type { Result } from '../../../core/result.js';
import { tabValue } from '../../platform/storage/tab.js';
import type { Linking } from '../../parts/use-linked.js';

/** Two links: to what the board showed, and to what has been entered since. */
const DRAFT_SCHEMA = v.object({ from: v.string(), entered: v.string() });

interface SetUp<State> {
  /** What the editor opens on; undefined while it is closed. */
  readonly draft: State | undefined;
  readonly open: () => void;
  readonly keep: (entered: State) => void;
  readonly close: () => void;
}

/** The editor closes when `shown` changes. One that was left open comes back, unless a link asks for another position. */
export function useSetUp<State>(name: string, linking: Linking<State>, shown: State): SetUp<State> {
  const read = (link: string): Result<State> =>
    linking.read(new URLSearchParams(routeIn(link)?.query));
  const stored = tabValue(name, DRAFT_SCHEMA);
  const from = linking.write(shown);
  const [editor, setEditor] = useState<{ shown?: State; draft?: State } | undefined>(() => {
    const kept = stored.read();
    if (!kept || ![kept.from, linking.write(linking.fresh())].includes(from)) return undefined;
    const draft = read(kept.entered);
    return draft.ok ? { shown, draft: draft.value } : undefined;
  });
  const draft = editor?.shown === shown ? editor?.draft : undefined;
  useEffect(() => {
    if (!editor || draft) return;
    document.querySelector<HTMLElement>('.study-status h2')?.focus({ preventScroll: true });
  }, [draft]);
  return {
    draft,
    open: () => setEditor({ shown, draft: shown }),
    keep(state) {
      const entered = linking.write(state);
      if (read(entered).ok) stored.write({ from, entered });
    },
    close() {
      stored.write(null);
      setEditor({});
    },
  };
}
