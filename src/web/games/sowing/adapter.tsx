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
  SIDES,
  type Position,
  type Side,
} from '../../../games/sowing/board.js';
import { boardStateOf, type SowingKind, type SowingTimeline } from '../../../games/sowing/kind.js';
import { describeBoard } from '../../../games/sowing/narration.js';
import { SowingBoard } from './board/board.js';
import type { HoleMark } from './board/holes.js';
import { pitOfKey } from './board/input.js';
import { tempo } from '../../platform/appearance.js';
import { playSound } from '../../platform/sound.js';
import { settings } from '../../platform/storage/settings.js';
import { useKeysFor, useLetterKeys } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import { ignoreRepeatOfKey } from '../../ui/repeat-guard.js';
import type { BoardAdapter, GameBoardProps } from '../adapter.js';
import { dismissRefusal, orShowRefusal } from '../refusal.js';

type MarkedMove = Exclude<keyof Marks<number>, 'places'>;

/** Where two mark the same pit, the earlier shows. */
const LOOKS: Record<MarkedMove, Omit<HoleMark, 'hole'>> = {
  played: { kind: 'plain', label: 'played', tag: 'Played' },
  mistake: { kind: 'bad', label: 'played', tag: 'Played' },
  better: { kind: 'good', label: 'better', tag: 'Best' },
  hint: { kind: 'good', label: 'the hint', tag: 'Best' },
  task: { kind: 'good', label: 'sow this one', tag: 'Sow' },
  answer: { kind: 'good', label: 'played next' },
  refutation: { kind: 'bad', label: 'played next' },
};

function holeMarksOf(marks: Marks<number>, mover: Side): HoleMark[] {
  const pits = Object.entries(LOOKS).flatMap(([meaning, look]) => {
    const pit = marks[meaning as MarkedMove];
    return pit === undefined ? [] : [{ ...look, hole: pitHole(mover, pit) }];
  });
  const noted = { kind: 'noted', label: 'in the comment' } as const;
  return [...pits, ...(marks.places ?? []).map((hole) => ({ ...noted, hole }))];
}

export interface SowingProps<Frame> extends GameBoardProps<Frame, number> {
  /** Marks of the screen's own. */
  holeMarks?: readonly HoleMark[];
  /** Gets every tap, in place of `onMove`: for setting up a position. */
  onHole?: (hole: number) => void;
}

function SowingGameBoard<Frame extends SowingTimeline>(
  props: SowingProps<Frame> & { kind: SowingKind },
): VNode {
  const { kind, frame, origin = frame, marks = {}, waiting, onMove, purpose = 'play' } = props;
  const names = bySide(kind.seats.map((name, seat) => props.names?.[seat] ?? name));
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
  useLetterKeys({ b: () => announce(describeBoard(frame.state, names)) });
  useEffect(() => dismissRefusal, []);
  return (
    <SowingBoard
      kind={kind}
      state={boardStateOf(kind, frame)}
      names={names}
      near={SIDES[props.nearSeat ?? 0]}
      notes={bySide(props.notes ?? [])}
      portraits={bySide(props.portraits ?? [])}
      marks={[...holeMarksOf(marks, frame.state.turn), ...(props.holeMarks ?? [])]}
      tempo={tempo.value}
      showCounts={showCounts || purpose !== 'play'}
      preview={previewLanding || purpose === 'teaching'}
      waiting={waiting || !onMove || origin.state !== frame.state}
      readOnly={!onMove && !props.onHole}
      onHole={props.onHole ?? (onMove && tap)}
      onCue={playSound}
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
    describe: ({ state }, names) =>
      kind.narration.board(
        state,
        kind.seats.map((name, seat) => names[seat] ?? name),
      ),
  };
}
