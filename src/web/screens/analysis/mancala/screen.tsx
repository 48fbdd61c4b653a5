// The Mancala analysis board: a position to study, or the editor that sets one up.
import type { VNode } from 'preact';
import { frameOf } from '../../../../coach/analysis/line.js';
import { startStudy, type MancalaStudy } from '../../../../coach/analysis/mancala-line.js';
import { completeRules, startPosition } from '../../../../games/mancala/rules.js';
import { settings } from '../../../platform/storage/settings.js';
import { mancalaAnalysisLink } from '../../../../coach/analysis/links.js';
import { readMancalaLink } from '../../../../coach/analysis/read-link.js';
import { StudyScreen } from '../../../parts/study.js';
import { useLinked } from '../../../parts/use-linked.js';
import { useSetUp } from '../use-set-up.js';
import { MancalaEditor } from './editor.js';
import { MancalaViewer } from './viewer.js';

const HELP = {
  'A game played elsewhere':
    'Press Set up, and enter each hole’s stones round the board; South is your side. You get the whole best turn. Then tap the moves of both players to keep up.',
  'The numbers':
    'Each is how far ahead the mover ends after that pit, with best play. It is exact, unless it has ≥ (proven at least) or ≈ (an estimate).',
  Lines:
    'Tap a pit for either side. Best plays the whole turn, and the arrows step along the line.',
  Keys: '1 to 6 sow, P plays the best turn, ← and → step, and B has a screen reader read the board. In Set up, type a count and Space; Enter is Done.',
};

function linkOf({ line, rules }: MancalaStudy): string {
  return mancalaAnalysisLink(line.frames[0]!.state, rules, line);
}

function freshStudy(): MancalaStudy {
  const rules = completeRules(settings.value.rules);
  return startStudy(startPosition(rules), rules);
}

const LINKING = { read: readMancalaLink, write: linkOf, fresh: freshStudy };

export function MancalaAnalysisScreen(): VNode {
  const [study, setStudy] = useLinked(LINKING);
  const { draft, open, keep, close } = useSetUp('set-up-mancala', LINKING, study);
  const done = (entered: MancalaStudy): void => {
    close();
    setStudy(entered);
  };
  return (
    <StudyScreen
      title={draft ? 'Set up' : 'Mancala analysis'}
      class={`study-mancala ${draft ? 'editing' : ''}`}
      help={HELP}
    >
      {draft ? (
        <MancalaEditor
          position={frameOf(draft.line).state}
          rules={draft.rules}
          onEnter={keep}
          onDone={done}
          onCancel={close}
        />
      ) : (
        <MancalaViewer study={study} link={linkOf(study)} onChange={setStudy} onEdit={open} />
      )}
    </StudyScreen>
  );
}
