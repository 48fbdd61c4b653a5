// The coach's front page: ways to get better, and every finished game.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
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
    { href: '#/mancala/course', icon: 'book', name: 'Course' },
    { href: '#/mancala/puzzles', icon: 'target', name: 'Puzzles' },
    { href: '#/mancala/analysis', icon: 'search', name: 'Analysis' },
  ],
  '2048': [
    { href: '#/2048/course', icon: 'book', name: 'Course' },
    { href: '#/2048/puzzles', icon: 'target', name: 'Puzzles' },
    { href: '#/2048/drills', icon: 'flag', name: 'Drills' },
    { href: '#/2048/analysis', icon: 'search', name: 'Analysis' },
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
