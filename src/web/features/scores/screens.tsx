// The score screens: the top five of each game, and every entry of one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { TOP_COUNT } from '../../../scores/ranking.js';
import { go, place } from '../../platform/location.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import type { GameCover } from '../../games/cover.js';
import { ScoreCard } from './card.js';
import { useFreshScores, usePage } from './hooks.js';
import { WhereKept, Warnings } from './status.js';
import { Pager } from './table.js';
import { hideAssisted, Tools } from './tools.js';
import './scores.css';

const PAGE_SIZE = 50;

function addressOf(game: GameName, variant: string): string {
  return hrefOf('/:game/scores', { game, variant });
}

function useTopCard(cover: GameCover): { page: ScorePage | undefined; card: VNode } {
  const { game } = cover;
  const [variant, setVariant] = useState<string>();
  const page = usePage({ game, variant, hideAssisted: hideAssisted.value }, 0, TOP_COUNT);
  const card = (
    <ScoreCard key={game} cover={cover} page={page} onVariant={setVariant}>
      <Button kind="quiet" class="score-more" href={page && addressOf(game, page.variant)}>
        All {GAME_TITLES[game]} scores
      </Button>
    </ScoreCard>
  );
  return { page, card };
}

export function TopScoresScreen({ covers }: { covers: readonly GameCover[] }): VNode {
  useFreshScores();
  // The games never change, so the hooks run in the same order each time.
  const tops = covers.map(useTopCard);
  const pages = tops.map(({ page }) => page);
  return (
    <Screen title="High scores" class="scores every-game">
      <Tools pages={pages.every((page) => page !== undefined) ? pages : []} />
      <Warnings />
      <div class="score-cards">{tops.map(({ card }) => card)}</div>
      <WhereKept />
    </Screen>
  );
}

export function GameScoresScreen({ cover }: { cover: GameCover }): VNode {
  const { game } = cover;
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
      back={{ href: hrefOf('/:game', { game }), label: 'Back to the game' }}
      actions={
        <Button kind="quiet" icon="home" href={hrefOf('/')}>
          Menu
        </Button>
      }
      class="scores"
    >
      <Tools pages={page ? [page] : []} />
      <Warnings />
      <ScoreCard
        cover={cover}
        page={page}
        onVariant={(next) => go(addressOf(game, next), { replace: true })}
      >
        {page && <Pager page={page} size={PAGE_SIZE} onTurn={turn} />}
      </ScoreCard>
      <WhereKept />
    </Screen>
  );
}
