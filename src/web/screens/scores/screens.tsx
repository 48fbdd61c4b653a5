// The three score screens: the top five of both games, and every entry of each.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_TITLES, type GameName } from '../../../core/game.js';
import { TOP_COUNT } from '../../../scores/ranking.js';
import { go, place } from '../../platform/location.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { ScoreCard } from './card.js';
import { useFreshScores, usePage } from './hooks.js';
import { Keeping, Warnings } from './status.js';
import { Pager } from './table.js';
import { hideAssisted, Tools } from './tools.js';
import '../menu/menu.css';
import './scores.css';

const PAGE_SIZE = 50;

function addressOf(game: GameName, variant: string): string {
  return `#/${game}/scores?variant=${encodeURIComponent(variant)}`;
}

function useTopCard(game: GameName): [ScorePage | undefined, VNode] {
  const [variant, setVariant] = useState<string>();
  const page = usePage({ game, variant, hideAssisted: hideAssisted.value }, 0, TOP_COUNT);
  const card = (
    <ScoreCard game={game} page={page} onVariant={setVariant}>
      <Button kind="quiet" class="score-more" href={page && addressOf(game, page.variant)}>
        All {GAME_TITLES[game]} scores
      </Button>
    </ScoreCard>
  );
  return [page, card];
}

/** `#/scores`. */
export function TopScoresScreen(): VNode {
  useFreshScores();
  const [mancalaPage, mancalaCard] = useTopCard('mancala');
  const [page2048, card2048] = useTopCard('2048');
  return (
    <Screen title="High scores" class="scores both">
      <Tools pages={mancalaPage && page2048 ? [mancalaPage, page2048] : []} />
      <Warnings />
      <div class="score-cards">
        {mancalaCard}
        {card2048}
      </div>
      <Keeping />
    </Screen>
  );
}

function GameScores({ game }: { game: GameName }): VNode {
  useFreshScores();
  // A plus sign that was not escaped arrives as a space.
  const variant = place.value.params.get('variant')?.replaceAll(' ', '+') || undefined;
  const selection = { game, variant, hideAssisted: hideAssisted.value };
  // A page number belongs to one ranking; any other opens at its top.
  const ranking = JSON.stringify(selection);
  const [turned, setTurned] = useState({ ranking, offset: 0 });
  const page = usePage(selection, turned.ranking === ranking ? turned.offset : 0, PAGE_SIZE);
  const turn = (offset: number): void => {
    setTurned({ ranking, offset });
    scrollTo(0, 0);
  };
  return (
    <Screen
      title={`${GAME_TITLES[game]} scores`}
      back={{ href: `#/${game}`, label: 'Back to the game' }}
      actions={
        <Button kind="quiet" icon="home" href="#/">
          Menu
        </Button>
      }
      class="scores"
    >
      <Tools pages={page ? [page] : []} />
      <Warnings />
      <ScoreCard
        game={game}
        page={page}
        onVariant={(next) => go(addressOf(game, next), { replace: true })}
      >
        {page && <Pager page={page} size={PAGE_SIZE} onTurn={turn} />}
      </ScoreCard>
      <Keeping />
    </Screen>
  );
}

/** `#/mancala/scores`. */
export function MancalaScoresScreen(): VNode {
  return <GameScores game="mancala" />;
}

/** `#/2048/scores`. */
export function Scores2048Screen(): VNode {
  return <GameScores game="2048" />;
}
