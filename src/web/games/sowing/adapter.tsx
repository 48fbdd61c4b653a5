// The sowing games' board adapter: taps and keys as pits, marks as holes, and the player's settings.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Marks } from '../../../core/board-marks.js';
import type { Timeline } from '../../../core/timeline.js';
import type { TwoPlayerRecord } from '../../../core/two-player.js';
import {
  bySide,
  pitAt,
  pitHole,
  PITS,
  SIDES,
  type Position,
  type Side,
} from '../../../games/sowing/board.js';
import {
  boardStateOf,
  type BoardState,
  type SowingKind,
  type SowingTimeline,
} from '../../../games/sowing/kind.js';
import { describeBoard } from '../../../games/sowing/narration.js';
import * as say from '../../../messages/compiled/sowing.js';
import { SowingBoard } from './board/board.js';
import type { HoleMark } from './board/holes.js';
import { pitOfKey } from './board/input.js';
import { isUsingKeys } from './board/numbers.js';
import { tempo } from '../../platform/appearance.js';
import { playSound } from '../../platform/sound.js';
import { settings } from '../../platform/storage/settings.js';
import { afterFrame } from '../../ui/after-frame.js';
import { useKeysFor, useLetterKeys } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import { ignoreRepeatOfKey } from '../../ui/repeat-guard.js';
import type { BoardAdapter } from '../adapter.js';
import { dismissRefusal, orShowRefusal } from '../refusal.js';
import type { TableBoardProps } from '../two-player.js';

type MarkedMove = Exclude<keyof Marks<number>, 'places'>;

/** Where two mark the same pit, the earlier shows. */
const LOOKS: Record<MarkedMove, Omit<HoleMark, 'hole'>> = {
  played: { kind: 'plain', label: say.markPlayed, tag: say.tagPlayed },
  mistake: { kind: 'bad', label: say.markPlayed, tag: say.tagPlayed },
  better: { kind: 'good', label: say.markBetter, tag: say.tagBest },
  hint: { kind: 'good', label: say.markHint, tag: say.tagBest },
  task: { kind: 'good', label: say.markTask, tag: say.tagSow },
  answer: { kind: 'good', label: say.markNext },
  refutation: { kind: 'bad', label: say.markNext },
};

function holeMarksOf(marks: Marks<number>, mover: Side): HoleMark[] {
  const pits = Object.entries(LOOKS).flatMap(([meaning, look]) => {
    const pit = marks[meaning as MarkedMove];
    return pit === undefined ? [] : [{ ...look, hole: pitHole(mover, pit) }];
  });
  const noted = { kind: 'noted', label: say.markNoted } as const;
  return [...pits, ...(marks.places ?? []).map((hole) => ({ ...noted, hole }))];
}

export interface SowingProps<Frame> extends TableBoardProps<Frame> {
  /** Marks of the screen's own. */
  holeMarks?: readonly HoleMark[];
  /** Gets every tap, in place of `onMove`: for setting up a position. */
  onHole?: (hole: number) => void;
}

const ALL_PITS = SIDES.flatMap((side) => PITS.map((pit) => pitHole(side, pit)));

/** In a game, only the pits that a sentence names or a key would sow. Comments on a study may name any. */
function numberedPits(
  { purpose = 'play', namesLastMove, waiting }: Omit<SowingProps<never>, 'frame' | 'origin'>,
  { movements, legal }: BoardState,
  marks: readonly HoleMark[],
): number[] {
  if (purpose !== 'play') return ALL_PITS;
  const sown = namesLastMove && movements.find((movement) => movement.type === 'lifted')?.hole;
  const named = [sown, ...marks.map(({ hole }) => hole)];
  const keyed = isUsingKeys.value && !waiting ? legal : [];
  return ALL_PITS.filter((hole) => named.includes(hole) || keyed.includes(hole));
}

function SowingGameBoard<Frame extends SowingTimeline>(
  props: SowingProps<Frame> & { kind: SowingKind },
): VNode {
  const { kind, frame, origin = frame, marks = {}, waiting, onMove, purpose = 'play' } = props;
  const names = bySide(kind.seatNames.map((name, seat) => props.names?.[seat] ?? name));
  const you = SIDES[props.you ?? -1];
  const state = boardStateOf(kind, frame);
  const holeMarks = [...holeMarksOf(marks, frame.state.turn), ...(props.holeMarks ?? [])];
  const { showCounts, previewLanding } = settings.value;
  const tap = (hole: number): void => {
    const pit = pitAt(origin.state, hole);
    if (waiting) props.onTooSoon?.();
    else if (pit.ok) onMove?.(pit.value);
    else orShowRefusal(pit);
  };
  useKeysFor(
    (event) => onMove && pitOfKey(event),
    (pit) => {
      // In a game, the same key again at once would play for the other side.
      if (purpose === 'play') ignoreRepeatOfKey();
      tap(pitHole(origin.state.turn, pit));
    },
  );
  useLetterKeys({ b: () => announce(describeBoard(frame.state, names, you)) });
  useEffect(() => dismissRefusal, []);
  return (
    <SowingBoard
      kind={kind}
      state={state}
      you={you}
      names={names}
      near={SIDES[props.nearSeat ?? 0]}
      plates={bySide(
        SIDES.map((_, seat) => ({
          note: props.notes?.[seat],
          portrait: props.portraits?.[seat],
          clock: props.clocks?.[seat],
          speech: props.speech?.[seat],
        })),
      )}
      numbered={numberedPits(props, state, holeMarks)}
      marks={holeMarks}
      tempo={tempo.value}
      showCounts={showCounts ? 'all' : purpose === 'play' ? 'none' : 'pits'}
      preview={previewLanding || purpose === 'teaching'}
      waiting={waiting || !onMove || origin.state !== frame.state}
      readOnly={!onMove && !props.onHole}
      onHole={props.onHole ?? (onMove && tap)}
      onCue={(cue) => afterFrame(() => playSound(cue))}
      onSettled={() => props.onSettled?.(frame)}
    />
  );
}

export function sowingAdapter<R extends TwoPlayerRecord, S extends Position, E>(
  kind: SowingKind<R, S, E>,
): BoardAdapter<Timeline<S, number, E>, number> & {
  Board(this: void, props: SowingProps<Timeline<S, number, E>>): VNode;
} {
  return {
    Board: (props) => <SowingGameBoard {...props} kind={kind} />,
    describe: ({ state }, names, you = -1) =>
      describeBoard(
        state,
        bySide(kind.seatNames.map((name, seat) => names[seat] ?? name)),
        SIDES[you],
      ),
  };
}
