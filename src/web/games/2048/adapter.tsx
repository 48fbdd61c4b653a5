// 2048's board adapter: swipes, keys and marks on the board, and the sound and speech of a tilt.
import type { ComponentProps, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import * as say from '../../../messages/compiled/board-2048.js';
import { largestMerge, type Event2048 } from '../../../games/2048/rules/game.js';
import { cellAt, type Cell, type Grid } from '../../../games/2048/rules/grid.js';
import type { Direction } from '../../../games/2048/rules/tilt.js';
import { describeGrid, describeTilt } from '../../../games/2048/play/narration.js';
import { Board2048, type CellMark } from './board/board.js';
import { DirectionPad } from './board/direction-pad.js';
import type { Sound } from '../../audio/music/sounds.js';
import { playSound } from '../../platform/sound.js';
import { settings } from '../../platform/storage/settings.js';
import type { Action } from '../../ui/button.js';
import { afterFrame } from '../../ui/after-frame.js';
import { useKeysFor, useLetterKeys } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import type { BoardAdapter, GameBoardProps } from '../adapter.js';
import { tiltOfKey } from './keys.js';

const SLIDE_MS = { play: 100, study: 100, teaching: 180 };

/** As much of a timeline as the board needs. */
export interface GridFrame {
  readonly state: { readonly grid: Grid };
  readonly events: readonly Event2048[];
}

interface Props<Frame> extends GameBoardProps<Frame, Direction> {
  /** Marks of the screen's own. */
  cellMarks?: readonly CellMark[];
  /** Makes the cells respond to a tap, Enter and Space. */
  onCell?: (cell: Cell) => void;
  /** How long a slide takes at normal speed. */
  slideMs?: number;
  describedBy?: string;
}

export function GameBoard2048<Frame extends GridFrame>(props: Props<Frame>): VNode {
  const { frame, marks = {}, onSettled, onCell, purpose = 'play', isStep = true } = props;
  const { grid } = frame.state;
  const onMove = props.waiting ? () => props.onTooSoon?.() : props.onMove;
  useKeysFor((event) => onMove && tiltOfKey(event), onMove!);
  useLetterKeys({ b: () => announce(describeGrid(grid)) });
  useEffect(() => onSettled?.(frame), [onSettled && frame]);
  const noted = (marks.places ?? []).map((place): CellMark => ({
    at: cellAt(place, grid.length),
    kind: 'noted',
    label: say.inComment,
  }));
  const played = marks.mistake ?? marks.played;
  return (
    <Board2048
      grid={grid}
      events={isStep ? frame.events : []}
      slideMs={props.slideMs ?? SLIDE_MS[purpose]}
      marks={[...noted, ...(props.cellMarks ?? [])]}
      arrow={marks.better ?? marks.hint ?? marks.task ?? marks.answer}
      played={played && { direction: played, isError: played === marks.mistake }}
      describedBy={props.describedBy}
      onSwipe={onMove}
      onCell={onCell}
    />
  );
}

/** The menu's switch for the arrow buttons, which every 2048 board shares. */
export function arrowsItem(): Action {
  const { arrows } = settings.value;
  return {
    label: say.arrowButtons,
    icon: 'arrows',
    pressed: arrows,
    onClick: () => settings.update({ arrows: !arrows }),
  };
}

/** The arrow buttons, if the player has chosen them. */
export function Arrows(props: ComponentProps<typeof DirectionPad>): VNode | null {
  return settings.value.arrows ? <DirectionPad {...props} /> : null;
}

export const BOARD_2048: BoardAdapter<GridFrame, Direction> = {
  Board: GameBoard2048,
  Pad: ({ onMove }) => <Arrows onTilt={onMove} />,
  padItem: arrowsItem,
  describe: ({ state }) => describeGrid(state.grid),
};

/** The one sound of a move: its win, its end, its largest merge, or else its slide. */
export function soundOfTilt(events: readonly Event2048[]): Sound {
  if (events.some(({ type }) => type === 'won')) return { type: 'win' };
  if (events.some(({ type }) => type === 'over')) return { type: 'end' };
  const value = largestMerge(events);
  return value > 0 ? { type: 'merge', value } : { type: 'slide' };
}

/** Sounds and speaks a move, once it has been painted. */
export function tellTilt(events: readonly Event2048[], score: number): void {
  afterFrame(() => playSound(soundOfTilt(events)));
  announce(describeTilt(events, score));
}
