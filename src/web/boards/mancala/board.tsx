// The Mancala board: wood, stones, buttons and the players' names, fitted to the space it is given.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isOver, opponentOf, type Side } from '../../../games/mancala/position.js';
import { geometryOf } from './geometry.js';
import { Holes, type HolesProps } from './holes.js';
import { sowerOf } from './scenes.js';
import { Stones } from './stones.js';
import { useScene, type SceneProps } from './use-scene.js';
import { Wood } from './wood.js';
import './board.css';

interface BoardProps extends HolesProps, SceneProps {
  /** The side drawn at the bottom, or on the left of an upright board. South unless given. */
  near?: Side;
  /** A few words after a player's name, such as the computer's level. */
  notes?: Partial<Record<Side, string>>;
  /** A small picture before a player's name. It is scaled to fill a square. */
  portraits?: Partial<Record<Side, ComponentChildren>>;
  /** Shown over the board. */
  children?: ComponentChildren;
}

/**
 * Draws `timeline.state` as large as fits its parent, which must have a height of its own. When the
 * timeline grows by one move from the same `start` object, the stones travel as its events say.
 */
export function MancalaBoard(props: BoardProps): VNode {
  const { timeline, names, near = 'south', notes, portraits } = props;
  const space = useRef<HTMLDivElement>(null);
  const [upright, setUpright] = useState(false);
  useLayoutEffect(() => {
    const element = space.current!;
    // Along the longer side, the pits come out largest.
    const measure = (): void => setUpright(element.clientWidth < element.clientHeight);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const geometry = useMemo(() => geometryOf(upright, near), [upright, near]);
  const wood = useMemo(() => <Wood geometry={geometry} />, [geometry]);
  const scene = useScene(props);
  const nextToMove = isOver(timeline.state) ? undefined : timeline.state.turn;
  const mover = scene.ms > 0 ? sowerOf(timeline) : nextToMove;

  const plate = (side: Side, where: 'near' | 'far'): VNode => (
    <p class={`plate ${where} ${side === mover ? 'to-move' : ''}`}>
      {portraits?.[side] && (
        <span class="plate-portrait" aria-hidden="true">
          {portraits[side]}
        </span>
      )}
      <bdi>{names[side]}</bdi>
      {notes?.[side] && <small>{notes[side]}</small>}
    </p>
  );

  return (
    <div ref={space} class="mancala-space">
      <div
        class={`mancala ${upright ? 'upright' : 'lying'}`}
        style={{ '--shape': geometry.width / geometry.height }}
      >
        {plate(opponentOf(near), 'far')}
        <div class="mancala-board">
          {wood}
          <Stones key={upright} geometry={geometry} scene={scene} tempo={props.tempo} />
          <Holes {...props} geometry={geometry} scene={scene} />
        </div>
        {plate(near, 'near')}
      </div>
      {props.children}
    </div>
  );
}
