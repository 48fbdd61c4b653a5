// The coach's front page: ways to get better, and every finished game.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { Button } from '../../ui/button.js';
import type { IconName } from '../../ui/icon.js';
import { Screen } from '../../ui/screen.js';
import { GameList } from './game-list.js';
import { OpenGameDialog } from './open-dialog.js';
import { OwnWork } from './own-work.js';
import './coach.css';

interface Tool {
  readonly href: string;
  readonly icon: IconName;
  readonly name: string;
}

const TOOLS: Record<GameName, readonly Tool[]> = {
  mancala: [
    { href: hrefOf('/:game/course', { game: 'mancala' }), icon: 'book', name: 'Course' },
    { href: hrefOf('/:game/puzzles', { game: 'mancala' }), icon: 'target', name: 'Puzzles' },
    { href: hrefOf('/:game/analysis', { game: 'mancala' }), icon: 'search', name: 'Analysis' },
  ],
  '2048': [
    { href: hrefOf('/:game/course', { game: '2048' }), icon: 'book', name: 'Course' },
    { href: hrefOf('/:game/puzzles', { game: '2048' }), icon: 'target', name: 'Puzzles' },
    { href: hrefOf('/2048/drills'), icon: 'flag', name: 'Drills' },
    { href: hrefOf('/:game/analysis', { game: '2048' }), icon: 'search', name: 'Analysis' },
  ],
};

export function CoachScreen(): VNode {
  const [isOpening, setOpening] = useState(false);
  return (
    <Screen title="Coach" class="coach">
      <OwnWork />
      <nav class="coach-tools" aria-label="Exercises">
        {GAME_NAMES.map((game) => (
          <div key={game} class="card coach-exercises">
            <h2>{GAME_TITLES[game]}</h2>
            <div class="toolbar">
              {TOOLS[game].map(({ href, icon, name }) => (
                <Button key={href} icon={icon} href={href}>
                  <span class="visually-hidden">{GAME_TITLES[game]} </span>
                  {name}
                </Button>
              ))}
            </div>
          </div>
        ))}
      </nav>
      <section class="card stack" aria-labelledby="your-games">
        <div class="coach-games-head">
          <h2 id="your-games" tabIndex={-1}>
            Your games
          </h2>
          <Button icon="upload" onClick={() => setOpening(true)}>
            Open a game
          </Button>
        </div>
        <GameList />
      </section>
      {isOpening && <OpenGameDialog onClose={() => setOpening(false)} />}
    </Screen>
  );
}
