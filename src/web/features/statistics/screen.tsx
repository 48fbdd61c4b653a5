// `#/stats`: the statistics of one game at a time. The address holds what was chosen.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  latestGame,
  statisticsOf,
  type Statistics,
} from '../../../progress/statistics/statistics.js';
import {
  describeUnreadableGames,
  headlines,
  omissions,
} from '../../../progress/statistics/wording.js';
import { entryForGame, GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { Emblem } from '../../games/emblem.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { AccuracyCard, ScoresCard, TilesCard, VariantsCard } from './cards.js';
import { Filters, useSelection } from './filters.js';
import { Headlines } from './card-layout.js';
import { DailyCard, PuzzlesCard } from './puzzles.js';
import { ResultCards } from './results.js';
import { useKept, type Kept } from './use-kept.js';
import './stats.css';

const PROMISES: Record<GameName, string> = {
  mancala: 'See how you do against each opponent and friend, and how long your wins run.',
  '2048': 'See your best and mean scores, how often you reach each tile, and how you improve.',
};

function Invitation({ game }: { game: string }): VNode {
  return (
    <section class="card stats-invitation">
      <Emblem game={game} />
      <h2>Finish a game to start your statistics</h2>
      <p class="muted">{entryForGame(PROMISES, game)}</p>
      <Button kind="primary" icon="play" href={hrefOf('/:game', { game })}>
        Play {entryForGame(GAME_TITLES, game)}
      </Button>
    </section>
  );
}

function Overview({ statistics }: { statistics: Statistics }): VNode {
  const notes = omissions(statistics).join(' ');
  return (
    <section class="card stack" aria-label="In all">
      <Headlines figures={headlines(statistics)} />
      {notes && <p class="muted small">{notes}</p>}
    </section>
  );
}

/** The address may name a player or a variant of games that have since been removed. */
function countChosen(
  { summaries, reviews }: Kept,
  chosen: ReturnType<typeof useSelection>,
): Statistics {
  const game = chosen.game ?? latestGame(summaries) ?? GAME_NAMES[0];
  const statistics = statisticsOf(summaries, reviews, { ...chosen, game });
  return statistics.played > 0 ? statistics : statisticsOf(summaries, reviews, { game });
}

function Page({ kept }: { kept: Kept }): VNode {
  const chosen = useSelection();
  const statistics = useMemo(() => countChosen(kept, chosen), [kept, chosen]);
  const { game, played, results } = statistics;
  return (
    <>
      <Filters statistics={statistics} chosen={chosen} />
      {kept.isBlocked && (
        <p class="error" role="alert">
          The browser is blocking storage, so earlier games cannot be counted.
        </p>
      )}
      {played === 0 ? <Invitation game={game} /> : <Overview statistics={statistics} />}
      <div class="stats-cards" key={game}>
        {results && <ResultCards results={results} />}
        <TilesCard statistics={statistics} />
        <ScoresCard statistics={statistics} />
        {statistics.counted > 0 && <AccuracyCard statistics={statistics} />}
        <VariantsCard statistics={statistics} />
        <PuzzlesCard game={game} />
        <DailyCard />
      </div>
      <p class="muted small stats-scope">
        Counted from the <a href={hrefOf('/coach')}>finished games</a> that this browser keeps,
        which are in its backups. Games played elsewhere are not here, even if their high scores
        are. {kept.unreadable > 0 && describeUnreadableGames(kept.unreadable)}
      </p>
    </>
  );
}

export function StatsScreen(): VNode {
  const kept = useKept();
  return (
    <Screen title="Statistics" class="stats">
      {kept ? (
        <Page kept={kept} />
      ) : (
        <p class="muted stats-waiting" role="status">
          Counting your games…
        </p>
      )}
    </Screen>
  );
}
