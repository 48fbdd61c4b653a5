// The menu: the games first, and everything else out of their way.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAME_NAMES, GAME_TITLES } from '../../../core/game.js';
import { applyUpdate } from '../../platform/offline.js';
import { go } from '../../platform/location.js';
import { readLocal, watchLocal } from '../../platform/storage/local.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { Screen } from '../../ui/screen.js';
import type { GameFace } from '../../parts/game-face.js';
import './menu.css';

/** Changes when another tab, or a restored backup, replaces a save. */
const outsideChanges = signal(0);
for (const name of GAME_NAMES) watchLocal(name, () => outsideChanges.value++);

function GameCard({ face }: { face: GameFace }): VNode {
  const { game, pitch, Picture } = face;
  const standing = useMemo(() => face.standingOf(readLocal(game) ?? ''), [outsideChanges.value]);
  return (
    <a class="card game-card" href={`#/${game}`}>
      <div class="game-picture" aria-hidden="true">
        <Picture />
      </div>
      <div class="game-card-text">
        <div class="row">
          <h2>{GAME_TITLES[game]}</h2>
          {standing !== null && <span class="badge">Continue</span>}
        </div>
        <p class="muted">{standing ?? pitch}</p>
      </div>
    </a>
  );
}

async function quit(): Promise<void> {
  const question = {
    title: 'Quit tiltsow?',
    text: 'You can pick up where you left off.',
    yes: 'Quit',
  };
  if (!(await confirm(question))) return;
  if (document.fullscreenElement) void document.exitFullscreen();
  go('#/goodbye');
}

export function MenuScreen({ faces }: { faces: readonly GameFace[] }): VNode {
  const update = applyUpdate.value;
  return (
    <Screen
      title="tiltsow"
      back={null}
      hideTitle
      class="menu"
      actions={
        update && (
          <Button icon="download" kind="primary" onClick={update}>
            Update
          </Button>
        )
      }
    >
      <div class="brand">
        <img src="icon.svg" alt="" width="96" height="96" />
        <h1 tabIndex={-1}>tiltsow</h1>
        <p class="muted">Mancala and 2048: play, and get better</p>
      </div>
      <nav class="menu-games" aria-label="Games">
        {faces.map((face) => (
          <GameCard key={face.game} face={face} />
        ))}
      </nav>
      <nav class="menu-more toolbar" aria-label="More">
        <Button icon="friends" href="#/friends">
          Friends
        </Button>
        <Button icon="trophy" href="#/scores">
          High scores
        </Button>
        <Button icon="chart" href="#/coach">
          Coach
        </Button>
        <Button icon="quit" onClick={() => void quit()}>
          Quit
        </Button>
      </nav>
    </Screen>
  );
}
