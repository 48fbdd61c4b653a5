// What the engine makes of a Mancala position: in the panel, on the board, and in words.
import type { VNode } from 'preact';
import { extend, frameOf } from '../../../../coach/analysis/line.js';
import type { PitValue, Assessment } from '../../../../games/mancala/analysis/assessment.js';
import { MANCALA_NOTATION, type MancalaFrame } from '../../../../games/mancala/analysis/line.js';
import { bonusesIn, listPits, stolenIn, type Turn } from '../../../../games/mancala/judge/turns.js';
import { counted } from '../../../../core/text.js';
import { MANCALA_KIND } from '../../../../games/mancala/kind.js';
import { isOver, pitHole, storeOf } from '../../../../games/mancala/rules/position.js';
import { summariseSowing } from '../../../../games/mancala/rules/rules-text.js';
import { settle } from '../../../../games/mancala/rules/sow.js';
import { describeValue } from '../../../../games/mancala/rules/value-text.js';
import { describeStanding } from '../../../../play/match-narration.js';
import type { HoleMark } from '../../sowing/board/holes.js';
import { MancalaGameBoard } from '../adapter.js';
import { orShowRefusal } from '../../refusal.js';
import { BarButtons, Status, useSpoken, type BarButton } from '../../../features/study/study.js';
import type { ViewProps } from '../../../features/analysis/game.js';

export const NAMES = { south: 'South', north: 'North' } as const;

/** A bar is full or empty at this margin. */
const WIDEST_MARGIN = 20;

const TAG_MARKS = { exact: '', floor: '≥', estimate: '≈' };

function tagOf({ value, basis }: PitValue): string {
  const margin = Math.round(value);
  const sign = margin < 0 ? '−' : margin > 0 && basis === 'exact' ? '+' : '';
  return `${TAG_MARKS[basis]}${sign}${Math.abs(margin)}`;
}

function describePit({ value, basis }: PitValue): string {
  if (basis !== 'floor') return describeValue(value, basis === 'exact');
  return `${describeValue(value, true)}${value > 0 ? '+' : ' at worst'}`;
}

/** The first pit, and any that is proven to be as good. */
function isBest(each: PitValue, { pits, proven }: Assessment): boolean {
  return each === pits[0] || (proven && each.value === pits[0]!.value);
}

function marksOf(assessment: Assessment): HoleMark[] {
  return assessment.pits.map((each) => ({
    hole: pitHole(assessment.turn.side, each.pit),
    kind: isBest(each, assessment) ? 'good' : 'plain',
    label: `${describePit(each)}${isBest(each, assessment) ? ', best' : ''}`,
    tag: tagOf(each),
  }));
}

function headlineOf({ pits, turn }: Assessment): string {
  return `${NAMES[turn.side]} ${describePit(pits[0]!)}`;
}

function gainsOf({ side, events, before, after }: Turn): string {
  const [bonuses, stolen] = [bonusesIn(events), stolenIn(events)];
  const stored = storeOf(after, side) - storeOf(before, side);
  const means = [
    bonuses > 0 && counted(bonuses, 'bonus turn'),
    stolen > 0 && (stolen === stored ? 'a steal' : `a steal of ${stolen}`),
  ].filter(Boolean);
  const result = isOver(after) ? 'Ends the game' : `Stores ${stored || 'nothing'}`;
  return `${result}${means.length > 0 ? `, with ${means.join(' and ')}` : ''}.`;
}

function rowOf(each: PitValue, assessment: Assessment, onPit: (pit: number) => void): BarButton {
  const margin = Math.round(each.value);
  return {
    name: `Pit ${each.pit}`,
    text: describePit(each),
    share: Math.max(0.04, Math.min(1, 0.5 + each.value / WIDEST_MARGIN / 2)),
    isMarked: isBest(each, assessment),
    tone: margin < 0 ? 'bad' : margin === 0 ? 'level' : undefined,
    onPick: () => onPit(each.pit),
  };
}

function sentenceOf(assessment: Assessment): string {
  const basis = assessment.proven ? 'proven' : 'the best found';
  return `${headlineOf(assessment)}, ${basis}. Best turn: ${listPits(assessment.turn.pits)}.`;
}

type Props = ViewProps<MancalaFrame, Assessment>;

function Standing({ line, assessment, failure }: Props): VNode {
  const { state: position, rules } = frameOf(line);
  if (isOver(position)) {
    return (
      <Status
        title={describeStanding(MANCALA_KIND, settle(position, rules).position, MANCALA_KIND.seats)}
      >
        <p>The game is over: one side has no stones left.</p>
      </Status>
    );
  }
  if (!assessment) {
    return (
      <Status
        title={describeStanding(MANCALA_KIND, position, MANCALA_KIND.seats)}
        badge={failure ? '' : 'Thinking'}
        busy
      >
        {failure && <p class="error">{failure}</p>}
      </Status>
    );
  }
  const { proven, isFinal, turn } = assessment;
  return (
    <Status
      title={headlineOf(assessment)}
      badge={proven ? 'Proven' : isFinal ? 'Best found' : 'Thinking'}
      busy={!isFinal}
    >
      <div class="best-turn">
        <strong>Best turn</strong>
        <ol aria-label="Pits of the best turn">
          {turn.pits.map((pit, index) => (
            <li key={index}>{pit}</li>
          ))}
        </ol>
      </div>
      <p>{gainsOf(turn)}</p>
    </Status>
  );
}

/** Either side can be played. The toggle turns the board round. */
export function MancalaView(props: Props): VNode {
  const { line, assessment, failure } = props;
  const frame = frameOf(line);
  const sow = (pit: number): void =>
    orShowRefusal(extend(line, String(pit), MANCALA_NOTATION.play), props.onLine);
  useSpoken(assessment ? sentenceOf(assessment) : failure);
  return (
    <>
      <div class="study-panel">
        <Standing {...props} />
        <BarButtons
          label="Every pit"
          rows={assessment?.pits.map((each) => rowOf(each, assessment, sow)) ?? []}
        />
        <p class="study-note study-rules">Rules: {summariseSowing(frame.rules)}</p>
      </div>
      <MancalaGameBoard
        frame={frame}
        purpose="teaching"
        nearSeat={Number(props.isToggled)}
        holeMarks={assessment ? marksOf(assessment) : []}
        onMove={sow}
        onSettled={() => props.onSettled(frame)}
      />
    </>
  );
}
