// What the engine makes of a 2048 grid: in the panel, on the board, and in words.
import type { VNode } from 'preact';
import type { Assessment2048 } from '../../../../games/2048/analysis/assessment.js';
import {
  canTilt,
  newTileOf,
  placeNewTile,
  playTilt,
  type Frame2048,
} from '../../../../games/2048/analysis/line.js';
import { frameOf } from '../../../../coach/analysis/line.js';
import { counted } from '../../../../core/text.js';
import { formatNumber } from '../../../../messages/format.js';
import type { Advice } from '../../../../games/2048/engine/service.js';
import { isGameOver, type Cell } from '../../../../games/2048/rules/grid.js';
import type { Direction } from '../../../../games/2048/rules/tilt.js';
import {
  compareDirections,
  DIRECTION_NAMES,
  formatRisk,
  RISK_MEANING,
} from '../../../../games/2048/play/narration.js';
import { DirectionPad } from '../board/direction-pad.js';
import { GameBoard2048 } from '../adapter.js';
import { orShowRefusal } from '../../refusal.js';
import { weightsProgress } from '../../../platform/engines/engines.js';
import { BarButtons, Status, useSpoken, type BarButton } from '../../../features/study/study.js';
import { announce } from '../../../ui/notices.js';
import type { ViewProps } from '../../../features/analysis/game.js';

function rowsOf(advice: Advice, onTilt: (direction: Direction) => void): BarButton[] {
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

type Props = ViewProps<Frame2048, Assessment2048>;

function Standing({ line, assessment, failure, isToggled }: Props): VNode {
  const frame = frameOf(line);
  const task = newTileOf(frame)
    ? 'Tap where the new tile came; again for a 4.'
    : 'Tilt, then place the new tile.';
  const prompt = isToggled ? task : undefined;
  if (!canTilt(frame)) {
    return (
      <Status title={isGameOver(frame.state.grid) ? 'Game over' : 'An empty board'}>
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

/** Each tilt's value is in a row where there is room, and otherwise on the pad. The toggle places new tiles. */
export function View2048(props: Props): VNode {
  const { line, assessment, failure, isToggled, onLine } = props;
  const frame = frameOf(line);
  const newTile = isToggled ? newTileOf(frame) : undefined;
  const onTilt = (direction: Direction): void => {
    const next = playTilt(line, direction);
    if (next.ok) onLine(next.value);
    else announce(next.error.message);
  };
  const place = (cell: Cell): void => orShowRefusal(placeNewTile(line, cell), onLine);
  useSpoken(assessment?.isFinal ? sentenceOf(assessment) : failure);
  return (
    <>
      <div class="study-panel">
        <Standing {...props} />
        <BarButtons label="Every tilt" rows={assessment ? rowsOf(assessment, onTilt) : []} />
        <DirectionPad advice={assessment ?? null} onTilt={onTilt} />
      </div>
      <GameBoard2048
        frame={frame}
        isStep={props.isStep}
        marks={{ hint: assessment?.best ?? undefined }}
        cellMarks={newTile ? [{ at: newTile.at, kind: 'good', label: 'the new tile' }] : []}
        onMove={onTilt}
        onCell={isToggled ? place : undefined}
      />
    </>
  );
}
