// A day's two challenges as links that say how each stands.
import type { VNode } from 'preact';
import { GAME_NAMES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/daily.js';
import type { DayLog } from '../../../play/daily/log.js';
import { describeGame, describePuzzle } from '../../../play/daily/narration.js';
import { Emblem } from '../../games/emblem.js';
import { LinkCard } from '../../ui/link-card.js';

interface Challenge {
  readonly title: string;
  readonly route: '/daily/puzzle' | '/daily/2048';
  readonly detail: string;
  readonly isDone: boolean;
}

function challengesOf({ game, puzzle }: DayLog): Partial<Record<GameName, Challenge>> {
  return {
    mancala: {
      title: say.dailyPuzzle,
      route: '/daily/puzzle',
      detail: describePuzzle(puzzle),
      isDone: !!puzzle?.isSolved,
    },
    '2048': {
      title: say.daily2048,
      route: '/daily/2048',
      detail: describeGame(game),
      isDone: !!game?.isOver,
    },
  };
}

export function Challenges({ log }: { log: DayLog }): VNode {
  const challenges = challengesOf(log);
  return (
    <div class="link-cards">
      {GAME_NAMES.map((game) => {
        if (!challenges[game]) return null;
        const { route, ...challenge } = challenges[game];
        const href = hrefOf(route, { date: log.day });
        return <LinkCard key={game} href={href} emblem={<Emblem game={game} />} {...challenge} />;
      })}
    </div>
  );
}
