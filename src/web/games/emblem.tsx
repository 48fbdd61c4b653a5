// The small square that stands for a game in a list.
import type { ComponentChildren, VNode } from 'preact';
import { entryForGame, type GameName } from '../../core/game.js';
import './emblem.css';

const FACES: Record<GameName, (tile: number) => ComponentChildren> = {
  mancala: () => [0, 1, 2].map((stone) => <i key={stone} />),
  oware: () => [0, 1, 2, 3].map((seed) => <i key={seed} />),
  '2048': (tile) => tile,
};

export function Emblem({ game, tile = 2048 }: { game: string; tile?: number }): VNode {
  return (
    <span class={`game-emblem emblem-${game}`} aria-hidden="true">
      {entryForGame(FACES, game)(tile)}
    </span>
  );
}
