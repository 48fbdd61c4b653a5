// The menu: the two games first, and everything else out of their way.
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { formatNumber } from '../../../core/text.js';
import { CODEC_2048 } from '../../../session/2048-save.js';
import { isInProgress2048 } from '../../../session/2048-session.js';
import { describeStanding } from '../../../session/mancala-narration.js';
import { MANCALA_CODEC } from '../../../session/mancala-save.js';
import { isMancalaInProgress } from '../../../session/mancala-session.js';
import { parseSave, type SaveCodec } from '../../../session/session.js';
import { applyUpdate } from '../../app/background.js';
import { go } from '../../platform/location.js';
import { readLocal, watchLocal } from '../../platform/storage/local.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { Screen } from '../../ui/screen.js';
import { MancalaPicture, Picture2048 } from '../../parts/pictures.js';
import './menu.css';

/** Changes when another tab, or a restored backup, replaces a save. */
const outsideChanges = signal(0);
for (const name of GAME_NAMES) watchLocal(name, () => outsideChanges.value++);

function useSavedGame<Game>(name: GameName, codec: SaveCodec<Game>): Game | null {
  const save = useMemo(() => parseSave(codec, readLocal(name) ?? ''), [outsideChanges.value]);
  return save.ok ? save.value.game : null;
}

interface GameCardProps {
  game: GameName;
  pitch: string;
  /** How the game in progress stands, if there is one. */
  standing: string | null;
  children: ComponentChildren;
}

function GameCard({ game, pitch, standing, children }: GameCardProps): VNode {
  return (
    <a class="card game-card" href={`#/${game}`}>
      <div class="game-card-picture" aria-hidden="true">
        {children}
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

/** The first screen. */
export function MenuScreen(): VNode {
  const mancala = useSavedGame('mancala', MANCALA_CODEC);
  const game2048 = useSavedGame('2048', CODEC_2048);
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
        <GameCard
          game="mancala"
          pitch="Sow and steal, with a friend or the computer."
          standing={
            mancala && isMancalaInProgress(mancala)
              ? describeStanding(mancala.timeline.state, mancala.setup.names)
              : null
          }
        >
          <MancalaPicture />
        </GameCard>
        <GameCard
          game="2048"
          pitch="Tilt and merge, up to 2048 and beyond."
          standing={
            game2048 && isInProgress2048(game2048)
              ? `${formatNumber(game2048.timeline.state.score)} points so far`
              : null
          }
        >
          <Picture2048 />
        </GameCard>
      </nav>
      <nav class="menu-more toolbar" aria-label="More">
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
