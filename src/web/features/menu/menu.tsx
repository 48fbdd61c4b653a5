// The menu: the games first and, for someone who has played before, what there is to do today.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { DAY_LOGS } from '../../../play/daily/log.js';
import { streakOf } from '../../../play/daily/streak.js';
import { applyUpdate } from '../../platform/offline.js';
import { go, isSettingsOpen } from '../../platform/location.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { Screen } from '../../ui/screen.js';
import type { GameCover } from '../../games/cover.js';
import { Challenges } from '../daily/challenges.js';
import { StreakBadge } from '../daily/streak-badge.js';
import { Waiting, type TurnSource } from './waiting.js';
import './menu.css';
import './returning.css';

function Today(): VNode {
  const day = today();
  const logs = device.list(DAY_LOGS);
  return (
    <section aria-labelledby="today">
      <div class="menu-today">
        <h2 id="today">Today</h2>
        <StreakBadge days={streakOf(logs, day).current} />
        <Button kind="quiet" icon="calendar" href={hrefOf('/daily')}>
          Calendar
        </Button>
      </div>
      <Challenges log={logs.find((log) => log.day === day) ?? { day }} />
    </section>
  );
}

const SHORTCUTS: Record<GameName, Record<string, string>> = {
  mancala: {
    Ladder: hrefOf('/:game/ladder', { game: 'mancala' }),
    Puzzles: hrefOf('/:game/puzzles', { game: 'mancala' }),
  },
  '2048': { Puzzles: hrefOf('/:game/puzzles', { game: '2048' }), Drills: hrefOf('/2048/drills') },
};

/** The prefixes of the storage keys that exist only once someone has played. */
const TRACES_OF_PLAY = [...GAME_NAMES, 'daily:', 'link:', 'identity', 'exercises', 'puzzles'];

function hasPlayed(): boolean {
  return device.keys().some((key) => TRACES_OF_PLAY.some((start) => key.startsWith(start)));
}

function Shortcuts({ game }: { game: GameName }): VNode {
  return (
    <div class="menu-shortcuts">
      {Object.entries(SHORTCUTS[game]).map(([name, href]) => (
        <a key={name} href={href}>
          {name}
          <span class="visually-hidden"> for {GAME_TITLES[game]}</span>
        </a>
      ))}
    </div>
  );
}

function GameCard({ cover }: { cover: GameCover }): VNode {
  const { game, pitch, Picture } = cover;
  const standing = cover.standing();
  return (
    <a class="card game-card" href={hrefOf('/:game', { game })}>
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
  go(hrefOf('/goodbye'));
}

interface MenuProps {
  covers: readonly GameCover[];
  turnSources: readonly TurnSource[];
}

export function MenuScreen({ covers, turnSources }: MenuProps): VNode {
  // Another tab's game, or a restored backup, can make a newcomer a returning player.
  const saves = covers.map((cover) => cover.standing());
  const isReturning = useMemo(hasPlayed, [...saves, isSettingsOpen.value]);
  const update = applyUpdate.value;
  return (
    <Screen
      title="tiltsow"
      back={null}
      hideTitle={!isReturning}
      class={isReturning ? 'menu returning' : 'menu'}
      actions={
        update && (
          <Button icon="download" kind="primary" onClick={update}>
            Update
          </Button>
        )
      }
    >
      {!isReturning && (
        <div class="brand">
          <img src="icon.svg" alt="" width="96" height="96" />
          <h1 tabIndex={-1}>tiltsow</h1>
          <p class="muted">Mancala and 2048: play, and get better</p>
        </div>
      )}
      <nav class="menu-games" aria-label="Games">
        {covers.map((cover) => (
          <div key={cover.game}>
            <GameCard cover={cover} />
            {isReturning && <Shortcuts game={cover.game} />}
          </div>
        ))}
      </nav>
      {isReturning && <Today />}
      {isReturning && <Waiting turnSources={turnSources} />}
      <nav class="menu-more toolbar" aria-label="More">
        {isReturning ? (
          <Button icon="stats" href={hrefOf('/stats')}>
            Statistics
          </Button>
        ) : (
          <Button icon="calendar" href={hrefOf('/daily')}>
            Daily
          </Button>
        )}
        <Button icon="friends" href={hrefOf('/friends')}>
          Friends
        </Button>
        <Button icon="trophy" href={hrefOf('/scores')}>
          High scores
        </Button>
        <Button icon="chart" href={hrefOf('/coach')}>
          Coach
        </Button>
        <Button icon="quit" onClick={() => void quit()}>
          Quit
        </Button>
      </nav>
    </Screen>
  );
}
