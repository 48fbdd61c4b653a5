// The Mancala ladder: every opponent, the sides won against each, and the game to play next.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  ladderProgress,
  type LadderGame,
  type LadderProgress,
} from '../../../coach/ladder/ladder.js';
import { FAIR_WINS, TURN_ORDER } from '../../../coach/ladder/wording.js';
import { opponentName } from '../../../core/two-player.js';
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import { useKeptGames } from '../../parts/mancala/ladder-play.js';
import { Portrait } from '../../parts/mancala/portrait.js';
import { place } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { isUnderWay, play } from './play.js';
import { Rung } from './rung.js';
import './ladder.css';

const BACK_TO_FORM = { href: '#/mancala?new', label: 'New game' };

function Next({ game }: { game: LadderGame }): VNode {
  const { opponent, seat } = game;
  return (
    <section class="card ladder-next" aria-label="Next game">
      <Portrait opponent={opponent} />
      <div>
        <p class="ladder-caption">Next game</p>
        <h2>{opponentName(opponent)}</h2>
        <p class="muted">{opponent.style}</p>
      </div>
      <Button kind="primary" icon="play" onClick={() => void play(game)}>
        {isUnderWay(game) ? 'Continue' : `Play, going ${TURN_ORDER[seat]}`}
      </Button>
    </section>
  );
}

function Summit(): VNode {
  return (
    <section class="card ladder-next">
      <Portrait opponent={MANCALA_KIND.opponents.at(-1)!} />
      <div>
        <h2>You have climbed the whole ladder</h2>
        <p class="muted">Every one of them will gladly play you again.</p>
      </div>
    </section>
  );
}

function Ladder({ progress: { won, beaten, next } }: { progress: LadderProgress }): VNode {
  return (
    <>
      {next ? <Next game={next} /> : <Summit />}
      <p class="muted small ladder-terms">
        <strong>
          {beaten.length} of {MANCALA_KIND.opponents.length} beaten.
        </strong>{' '}
        Win going first and going second to beat an opponent. {FAIR_WINS} Play anyone you like.
      </p>
      <ol class="ladder-rungs">
        {MANCALA_KIND.opponents.map((opponent, rung) => (
          <Rung
            key={opponent.level}
            opponent={opponent}
            number={rung + 1}
            won={won[opponent.level]!}
            isBeaten={beaten.includes(opponent)}
            isNext={opponent === next?.opponent}
          />
        ))}
      </ol>
    </>
  );
}

/** `#/mancala/ladder`; with `?new` it leads back to the set-up form. */
export function LadderScreen(): VNode {
  const games = useKeptGames();
  const progress = useMemo(() => games && ladderProgress(MANCALA_KIND, games), [games]);
  return (
    <Screen
      title="Mancala ladder"
      class="ladder"
      back={place.value.params.has('new') ? BACK_TO_FORM : undefined}
    >
      {progress && <Ladder progress={progress} />}
    </Screen>
  );
}
