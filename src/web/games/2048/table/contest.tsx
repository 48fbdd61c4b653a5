// A game of 2048 against others on the same tiles: the board, with theirs beside it.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Result } from '../../../../core/result.js';
import * as say from '../../../../messages/compiled/contest.js';
import { formatNumber } from '../../../../messages/format.js';
import type { Timeline2048 } from '../../../../games/2048/rules/game.js';
import type { Grid } from '../../../../games/2048/rules/grid.js';
import type { Direction } from '../../../../games/2048/rules/tilt.js';

import { localName } from '../../../../play/player-name.js';
import { GridPicture } from '../board/picture.js';
import { Arrows, arrowsItem, GameBoard2048, tellTilt } from '../adapter.js';
import type { Actions } from '../../../ui/button.js';
import { focusBoard } from '../../../ui/keys.js';
import { announce } from '../../../ui/notices.js';
import { Screen, type Warning } from '../../../ui/screen.js';
import { useMusicOf } from '../../../features/invite/use-music.js';
import { TO_FRIENDS } from '../../../features/invite/ways.js';
import './play.css';
import './contest.css';

export interface Rival {
  readonly name: string;
  readonly grid: Grid;
  readonly score: number;
  readonly note?: string | undefined;
}

/** `large` is for a screen that has no board of its own. */
export function Rivals({ rivals, large }: { rivals: readonly Rival[]; large?: boolean }): VNode {
  return (
    <ul
      class={`rivals ${large ? 'large' : rivals.length > 2 ? 'crowd' : ''}`}
      aria-label={large ? say.players : say.others}
    >
      {rivals.map(({ name, grid, score, note }, index) => (
        <li key={index}>
          <GridPicture grid={grid} />
          <p>
            <bdi style={{ '--letters': name.length }}>{localName(name)}</bdi>{' '}
            <strong>{formatNumber(score)}</strong> {note && <small class="muted">{note}</small>}
          </p>
        </li>
      ))}
    </ul>
  );
}

interface ContestProps {
  title: string;
  /** Friends, unless given. */
  back?: { href: string; label: string };
  timeline: Timeline2048;
  move: (direction: Direction) => Result<Timeline2048>;
  /** Each a `Readout`. */
  readouts: ComponentChildren;
  rivals: readonly Rival[];
  /** Above the arrows. */
  note?: ComponentChildren;
  menu?: Actions;
  warning?: Warning | undefined;

  /** An `Ending`, or a countdown. */
  children?: ComponentChildren;
}

export function Contest({
  title,
  back = TO_FRIENDS,
  timeline,
  move,
  readouts,
  rivals,
  note,
  menu = [],
  warning,
  children,
}: ContestProps): VNode {
  const tilt = (direction: Direction): void => {
    const moved = move(direction);
    if (!moved.ok) return announce(moved.error.message);
    tellTilt(moved.value.events, moved.value.state.score);
  };
  useMusicOf('2048');
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, []);
  return (
    <Screen
      title={title}
      back={back}
      layout="fill"
      class="play-2048 contest"

      menu={[...menu, arrowsItem()]}
      warning={warning}
    >
      {children}
      <div class="play-2048-scores">
        <dl>{readouts}</dl>
      </div>
      <GameBoard2048 frame={timeline} onMove={tilt} />
      <div class="play-2048-controls">
        {rivals.length > 0 && <Rivals rivals={rivals} />}
        {note}
        <Arrows onTilt={tilt} />
      </div>
    </Screen>
  );
}
