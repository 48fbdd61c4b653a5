// A day's two challenges as links that say how each stands.
import type { VNode } from 'preact';
import { GAME_NAMES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import type { DayLog } from '../../../session/daily/log.js';
import { describeGame, describePuzzle } from '../../../session/daily/narration.js';
import { Emblem } from '../emblem.js';
import { WayIn } from '../way-in.js';

interface Challenge {
  readonly title: string;
  readonly route: '/daily/puzzle' | '/daily/2048';
  readonly detail: string;
  readonly isDone: boolean;
}

function challengesOf({ game, puzzle }: DayLog): Record<GameName, Challenge> {
  return {
    mancala: {
      title: 'Daily puzzle',
      route: '/daily/puzzle',
      detail: describePuzzle(puzzle),
      isDone: !!puzzle?.isSolved,
    },
    '2048': {
      title: 'Daily 2048',
      route: '/daily/2048',
      detail: describeGame(game),
      isDone: !!game?.isOver,
    },
  };
}

export function Challenges({ log }: { log: DayLog }): VNode {
  const challenges = challengesOf(log);
  return (
    <div class="ways-in">
      {GAME_NAMES.map((game) => {
        const { route, ...challenge } = challenges[game];
        const href = hrefOf(route, { date: log.day });
        return <WayIn key={game} href={href} emblem={<Emblem game={game} />} {...challenge} />;
      })}
    </div>
  );
}
