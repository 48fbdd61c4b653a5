// A Mancala position under study: the board with every pit's value, the line, and the tools.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { extend, frameOf, goTo } from '../../../../coach/analysis/line.js';
import { playMancala, type MancalaStudy } from '../../../../coach/analysis/mancala-line.js';
import { assessmentsOf } from '../../../../coach/analysis/mancala-assessment.js';
import { unwrap } from '../../../../core/result.js';
import { isOver } from '../../../../games/mancala/position.js';
import { describeSowing, describeStanding } from '../../../../session/mancala-narration.js';
import { MancalaGameBoard } from '../../../games/mancala/board.js';
import { orRefuse } from '../../../games/refusal.js';
import { Button } from '../../../ui/button.js';
import { copyLink } from '../../../ui/copy-link.js';
import { useKeysFor, useLetterKeys, hasModifier, keyOf } from '../../../ui/keys.js';
import { announce } from '../../../ui/notices.js';
import { LineBar, stepOfKey } from '../line-bar.js';
import { mancalaAnalysisLink } from '../../../../coach/analysis/links.js';
import { usePaste } from '../paste.js';
import { readMancalaPaste } from '../../../../coach/analysis/read-link.js';
import { MANCALA_ENGINE, pause } from '../../../parts/coach-engines.js';
import { useAnswer } from '../use-answer.js';
import { usePace } from '../../../games/use-pace.js';
import { PlayOnDialog } from './play-on.js';
import { marksOf, NAMES, AssessmentPanel } from './assessment.js';

interface ViewerProps {
  study: MancalaStudy;
  link: string;
  onChange: (study: MancalaStudy) => void;
  onEdit: () => void;
}

type MancalaLine = MancalaStudy['line'];

/** Either side can be played. */
export function MancalaViewer({ study, link, onChange, onEdit }: ViewerProps): VNode {
  const { line, rules } = study;
  const timeline = frameOf(line);
  const { state } = timeline;
  const [nearSeat, setNearSeat] = useState(0);
  const [isPlayingOn, setPlayingOn] = useState(false);
  // The board plays by itself up to move `until`, for as long as nothing else changes the line.
  const [run, setRun] = useState<{ line: MancalaLine; until: number }>();
  const isRunning = run?.line === line && line.at < run.until;
  const { answer: assessment, failure } = useAnswer(
    isOver(state) ? null : mancalaAnalysisLink(state, rules),
    (signal) => assessmentsOf({ position: state, rules, engine: MANCALA_ENGINE, pause, signal }),
  );

  const show = (next: MancalaLine, until = 0): void => {
    const frame = frameOf(next);
    const move = describeSowing(frame.events, NAMES) || 'The start of the line.';
    announce(`${move} ${describeStanding(frame.state, NAMES)}.`);
    setRun({ line: next, until });
    onChange({ rules, line: next });
  };
  const go = (at: number): void => show(goTo(line, at));
  const sow = (pit: number): void => orRefuse(extend(line, String(pit), playMancala), show);
  const playBest = (): void => {
    if (!assessment) return;
    const { pits } = assessment.turn;
    const whole = pits.reduce(
      (longer, pit) => unwrap(extend(longer, String(pit), playMancala)),
      line,
    );
    show(goTo(whole, whole.at - pits.length + 1), whole.at);
  };
  const onSettled = usePace(
    timeline,
    isRunning ? () => show(goTo(line, line.at + 1), run.until) : undefined,
  );

  usePaste((text) => orRefuse(readMancalaPaste(text, rules), onChange));
  useKeysFor((event) => {
    const key = hasModifier(event) ? '' : keyOf(event);
    return { arrowleft: line.at - 1, arrowright: line.at + 1 }[key] ?? stepOfKey(event, line);
  }, go);
  useLetterKeys({ p: playBest });

  const chipOf = (index: number): { face: string; name: string; far: boolean } => {
    const side = line.frames[index]!.state.turn;
    const pit = line.moves[index]!;
    return { face: pit, name: `${NAMES[side]}’s pit ${pit}`, far: side === 'north' };
  };
  return (
    <>
      <AssessmentPanel
        position={state}
        rules={rules}
        assessment={assessment}
        failure={failure}
        onPit={sow}
      />
      <MancalaGameBoard
        frame={timeline}
        purpose="teaching"
        nearSeat={nearSeat}
        holeMarks={assessment ? marksOf(assessment) : []}
        onMove={sow}
        onSettled={onSettled}
      />
      <LineBar line={line} chipOf={chipOf} prompt="Tap a pit to try a line" onGo={go} />
      <div class="toolbar">
        <Button kind="primary" icon="edit" onClick={onEdit}>
          Set up
        </Button>
        <Button icon="hint" repeatable disabled={!assessment} onClick={playBest}>
          Best
        </Button>
        <Button icon="flip" onClick={() => setNearSeat(1 - nearSeat)}>
          Flip
        </Button>
        <Button icon="play" disabled={isOver(state)} onClick={() => setPlayingOn(true)}>
          Play on
        </Button>
        <Button icon="link" onClick={() => void copyLink(link)}>
          Copy link
        </Button>
      </div>
      {isPlayingOn && (
        <PlayOnDialog position={state} rules={rules} onClose={() => setPlayingOn(false)} />
      )}
    </>
  );
}
