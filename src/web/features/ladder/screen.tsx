// A game's ladder: every opponent, the sides won against each, and the game to play next.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  asLadderGame,
  ladderProgress,
  type LadderGame,
  type LadderProgress,
} from '../../../progress/ladder/ladder.js';
import * as say from '../../../messages/compiled/ladder.js';
import { hrefOf } from '../../../core/routes.js';
import { opponentName, type Opponent } from '../../../core/two-player.js';
import { asKeptGame } from '../../../play/match.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { Portrait } from '../match/portrait.js';
import { mayStart, startLadderGame, useKeptGames } from '../match/starting.js';
import { go, place } from '../../platform/location.js';
import { matchSession } from '../match/session.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { Rung } from './rung.js';
import './ladder.css';

/** The game in progress is this one, and would still count. */
function isUnderWay(view: TwoPlayerView, { opponent, seat }: LadderGame): boolean {
  const session = matchSession(view);
  if (!session.inProgress) return false;
  const current = asLadderGame(view.kind, asKeptGame(session.game!));
  return current?.opponent === opponent && current.seat === seat;
}

async function play(view: TwoPlayerView, game: LadderGame): Promise<void> {
  matchSession(view).catchUp();
  if (!isUnderWay(view, game)) {
    if (!(await mayStart(view))) return;
    startLadderGame(view, game);
  }
  go(hrefOf('/:game', { game: view.kind.name }));
}

function Next({ view, game }: { view: TwoPlayerView; game: LadderGame }): VNode {
  const { opponent, seat } = game;
  return (
    <section class="card ladder-next" aria-label="Next game">
      <Portrait opponent={opponent} />
      <div>
        <p class="ladder-caption">Next game</p>
        <h2>{opponentName(opponent)}</h2>
        <p class="muted">{opponent.style}</p>
      </div>
      <Button kind="primary" icon="play" onClick={() => void play(view, game)}>
        {isUnderWay(view, game) ? 'Continue' : say.play({ isSecond: seat === 1 })}
      </Button>
    </section>
  );
}

function Summit({ opponent }: { opponent: Opponent }): VNode {
  return (
    <section class="card ladder-next">
      <Portrait opponent={opponent} />
      <div>
        <h2>You have climbed the whole ladder</h2>
        <p class="muted">Every one of them will gladly play you again.</p>
      </div>
    </section>
  );
}

function Ladder({ view, progress }: { view: TwoPlayerView; progress: LadderProgress }): VNode {
  const { won, beaten, next } = progress;
  const { opponents } = view.kind;
  return (
    <>
      {next ? <Next view={view} game={next} /> : <Summit opponent={opponents.at(-1)!} />}
      <p class="muted small ladder-terms">
        <strong>
          {beaten.length} of {opponents.length} beaten.
        </strong>{' '}
        {say.terms}
      </p>
      <ol class="ladder-rungs">
        {opponents.map((opponent, rung) => (
          <Rung
            key={opponent.level}
            opponent={opponent}
            number={rung + 1}
            won={won[opponent.level]!}
            isBeaten={beaten.includes(opponent)}
            isNext={opponent === next?.opponent}
            onPlay={(game) => void play(view, game)}
          />
        ))}
      </ol>
    </>
  );
}

/** `#/GAME/ladder`; with `?new` it leads back to the set-up form. */
export function LadderScreen({ view }: { view: TwoPlayerView }): VNode {
  const { kind } = view;
  const backToForm = { href: hrefOf('/:game', { game: kind.name, new: true }), label: 'New game' };
  const games = useKeptGames();
  const progress = useMemo(() => games && ladderProgress(kind, games), [games]);
  return (
    <Screen
      title={`${kind.title} ladder`}
      class="ladder"
      back={place.value.params.has('new') ? backToForm : undefined}
    >
      {progress && <Ladder view={view} progress={progress} />}
    </Screen>
  );
}
