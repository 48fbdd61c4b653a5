// A day's challenges as links that say how each stands.
import type { VNode } from 'preact';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/daily.js';
import { PUZZLE_FIELDS, type DayLog, type PuzzleGame } from '../../../play/daily/log.js';
import { describeGame, describePuzzle } from '../../../play/daily/narration.js';
import { Emblem } from '../../games/emblem.js';
import { LinkCard } from '../../ui/link-card.js';

export const PUZZLE_ROUTES = { mancala: '/daily/puzzle', oware: '/daily/oware' } as const;

interface Challenge {
  readonly title: string;
  readonly route: (typeof PUZZLE_ROUTES)[PuzzleGame] | '/daily/2048';
  readonly detail: string;
  readonly isDone: boolean;
}

function challengesOf(log: DayLog): Record<GameName, Challenge> {
  const { game } = log;
  const puzzleOf = (name: PuzzleGame): Challenge => ({
    title: say.dailyPuzzle({ game: GAME_TITLES[name] }),
    route: PUZZLE_ROUTES[name],
    detail: describePuzzle(log[PUZZLE_FIELDS[name]]),
    isDone: !!log[PUZZLE_FIELDS[name]]?.isSolved,
  });
  return {
    mancala: puzzleOf('mancala'),
    oware: puzzleOf('oware'),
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
        const { route, ...challenge } = challenges[game];
        const href = hrefOf(route, { date: log.day });
        return <LinkCard key={game} href={href} emblem={<Emblem game={game} />} {...challenge} />;
      })}
    </div>
  );
}
