// What the engine makes of a 2048 grid, as a panel.
import type { VNode } from 'preact';
import type { Assessment2048 } from '../../../../coach/analysis/2048-assessment.js';
import { counted, formatNumber } from '../../../../core/text.js';
import type { Advice } from '../../../../engines/2048/service.js';
import { isGameOver, type Grid } from '../../../../games/2048/grid.js';
import type { Direction } from '../../../../games/2048/tilt.js';
import {
  compareDirections,
  DIRECTION_NAMES,
  formatRisk,
  RISK_MEANING,
} from '../../../../session/2048-narration.js';
import { DirectionPad } from '../../../boards/2048/direction-pad.js';
import { weightsProgress } from '../../../platform/engines/engines.js';
import { Rows, Status, useSpoken, type Row } from '../../../parts/study.js';

function rowsOf(advice: Advice, onTilt: (direction: Direction) => void): Row[] {
  const { moves, best } = advice;
  const valueOf = (direction: Direction): number => moves[direction] ?? -1;
  const most = Math.max(1, ...Object.values(moves));
  return compareDirections(advice)
    .sort((a, b) => valueOf(b.direction) - valueOf(a.direction))
    .map(({ direction, verdict, risk }) => {
      const value = moves[direction];
      return {
        name: DIRECTION_NAMES[direction],
        text: risk ? `${risk} risk` : verdict,
        share: (value ?? 0) / most,
        isMarked: direction === best,
        onPick: () => onTilt(direction),
      };
    });
}

function remarkOn({ best, moves, risk, source, note }: Advice): string {
  if (weightsProgress.value !== null)
    return `Loading the engine: ${Math.round(weightsProgress.value * 100)}%.`;
  if (!best || !risk) return note ?? 'The tilts are ranked by rule of thumb.';
  const danger = `${formatRisk(risk[best]!)} ${RISK_MEANING}`;
  const points = formatNumber(Number(moves[best]!.toPrecision(2)));
  return source === 'network' ? `${danger}; about ${points} points to come.` : `${danger}.`;
}

function sentenceOf(advice: Advice): string {
  const tilts = rowsOf(advice, () => {}).map(({ name, text }) => `${name} ${text}`);
  return `${remarkOn(advice)} ${tilts.join(', ')}.`;
}

interface PanelProps {
  grid: Grid;
  canMove: boolean;
  assessment: Assessment2048 | undefined;
  failure: string | undefined;
  /** Takes the place of the engine's remark. */
  prompt: string | undefined;
  onTilt: (direction: Direction) => void;
}

function Standing({ grid, canMove, assessment, failure, prompt }: PanelProps): VNode {
  if (!canMove) {
    return (
      <Status title={isGameOver(grid) ? 'Game over' : 'An empty board'}>
        <p>{prompt ?? 'No tilt moves anything.'}</p>
      </Status>
    );
  }
  if (!assessment?.best) {
    return (
      <Status title="Your move" badge={failure ? '' : 'Thinking'} busy>
        <p class={failure && 'error'}>{failure ?? prompt}</p>
      </Status>
    );
  }
  return (
    <Status
      title={`${DIRECTION_NAMES[assessment.best]} is best`}
      badge={assessment.isFinal ? `${counted(assessment.depth ?? 1, 'move')} deep` : 'Thinking'}
      busy={!assessment.isFinal}
    >
      <p>{prompt ?? remarkOn(assessment)}</p>
    </Status>
  );
}

/** The best tilt and the value of each: as rows where there is room, and otherwise on the pad. */
export function AssessmentPanel(props: PanelProps): VNode {
  const { assessment, failure, onTilt } = props;
  useSpoken(assessment?.isFinal ? sentenceOf(assessment) : failure);
  return (
    <div class="study-panel">
      <Standing {...props} />
      <Rows label="Every tilt" rows={assessment ? rowsOf(assessment, onTilt) : []} />
      <DirectionPad advice={assessment ?? null} onTilt={onTilt} />
    </div>
  );
}
