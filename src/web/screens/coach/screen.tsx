// The coach's front page: ways to get better, and every finished game.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.js';
import { Icon, type IconName } from '../../ui/icon.js';
import { Screen } from '../../ui/screen.js';
import { GameList } from './game-list.js';
import { OpenGameDialog } from './open-dialog.js';
import './coach.css';

const TOOLS: readonly { href: string; icon: IconName; title: string; pitch: string }[] = [
  {
    href: '#/mancala/puzzles',
    icon: 'target',
    title: 'Mancala puzzles',
    pitch: 'Find the only winning move.',
  },
  {
    href: '#/mancala/analysis',
    icon: 'search',
    title: 'Mancala analysis',
    pitch: 'Solve any position.',
  },
  {
    href: '#/2048/analysis',
    icon: 'search',
    title: '2048 analysis',
    pitch: 'What each tilt is worth.',
  },
];

export function CoachScreen(): VNode {
  const [isOpening, setOpening] = useState(false);
  return (
    <Screen title="Coach" class="coach">
      <nav class="coach-tools" aria-label="Practice">
        {TOOLS.map(({ href, icon, title, pitch }) => (
          <a key={href} class="card coach-tool" href={href}>
            <span class="coach-tool-icon">
              <Icon name={icon} />
            </span>
            <span>
              <strong>{title}</strong> <span class="muted small">{pitch}</span>
            </span>
          </a>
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
