// The analysis screen of any game: a line to study, or the editor that sets up a position.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { frameOf, startLine, type Line } from '../../../coach/analysis/line.js';
import { readAnalysisLink } from '../../../coach/analysis/notation.js';
import { routeIn } from '../../../core/routes.js';
import type { Result } from '../../../core/result.js';
import { useLinked, type Linking } from '../../ui/use-linked.js';
import { tabValue } from '../../platform/storage/tab.js';
import type { AnalysedGame, AnyAssessment, AnyFrame } from './game.js';
import { Viewer } from './viewer.js';

/** Two links: to what the board showed, and to what has been entered since. */
const DRAFT_SCHEMA = v.object({ from: v.string(), entered: v.string() });

interface Draft<State> {
  /** What the editor opens on; undefined while it is closed. */
  readonly draft: State | undefined;
  readonly open: () => void;
  readonly keep: (entered: State) => void;
  readonly close: () => void;
}

/**
 * Opens and closes the editor, which also closes when `shown` changes. The tab keeps what is entered
 * until Done or Cancel, so a reload opens the editor again, unless a link asks for another position.
 */
function useDraft<State>(name: string, linking: Linking<State>, shown: State): Draft<State> {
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

/** The game's analysis screen. */
export function analysisScreen<Frame extends AnyFrame, Assessment extends AnyAssessment>(
  game: AnalysedGame<Frame, Assessment>,
): () => VNode {
  const { name, notation } = game;
  const linking: Linking<Line<Frame>> = {
    read: (params) => readAnalysisLink(notation, params),
    write: (written) => notation.linkOf(written),
    fresh: () => startLine(game.example()),
  };
  return function AnalysisScreen() {
    const [line, setLine] = useLinked(linking);
    const { draft, open, keep, close } = useDraft(`set-up-${name}`, linking, line);
    const done = (entered: Line<Frame>): void => {
      close();
      setLine(entered);
    };
    if (!draft) return <Viewer game={game} line={line} onChange={setLine} onEdit={open} />;
    return (
      <game.SetUp
        game={game}
        notation={notation}
        start={frameOf(draft)}
        onEnter={(frame) => keep(startLine(frame))}
        onDone={done}
        onCancel={close}
      />
    );
  };
}
