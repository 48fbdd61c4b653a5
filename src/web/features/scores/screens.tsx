// The score screens: the top five of each game, and every entry of one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_TITLES } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import * as common from '../../../messages/compiled/common.js';
import * as say from '../../../messages/compiled/scores.js';
import { TOP_COUNT } from '../../../scores/ranking.js';
import { go } from '../../platform/location.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { useQuery } from '../../ui/use-linked.js';
import type { GameCover } from '../../games/cover.js';
import { ScoreCard } from './card.js';
import { AssistedFilter, hideAssisted, OpponentFilter } from './filters.js';
import { useFreshScores, useKeptGameIds, usePage } from './hooks.js';
import { WhereKept, Warnings } from './status.js';
import { Pager } from './table.js';
import { useTools } from './tools.js';
import './scores.css';

const PAGE_SIZE = 50;

function useTop(cover: GameCover): {
  page: ScorePage | undefined;
  onVariant: (variant: string) => void;
} {
  const [variant, onVariant] = useState<string>();
  const page = usePage(
    { game: cover.game, variant, hideAssisted: hideAssisted.value },
    0,
    TOP_COUNT,
  );
  return { page, onVariant };
}

export function TopScoresScreen({ covers }: { covers: readonly GameCover[] }): VNode {
  useFreshScores();
  const kept = useKeptGameIds();
  // The games never change, so the hooks run in the same order each time.
  const tops = covers.map(useTop);
  const found = tops.map(({ page }) => page);
  // The cards fill together, so that none is pushed away from under a finger.
  const pages = kept && found.every((page) => page !== undefined) ? found : [];
  const { menu, dialogs } = useTools(pages);
  return (
    <Screen
      title={common.highScores}
      place="you"
      back={{ href: hrefOf('/you'), label: common.you }}
      menu={menu}
      class="scores"
    >
      <Warnings />
      <div class="score-cards">
        {covers.map((cover, index) => (
          <ScoreCard
            key={cover.game}
            cover={cover}
            page={pages[index]}
            kept={kept}
            onVariant={tops[index]!.onVariant}
          >
            <Button
              kind="quiet"
              class="score-more"
              href={hrefOf('/:game/scores', { game: cover.game, variant: pages[index]?.variant })}
            >
              {say.allOf({ game: GAME_TITLES[cover.game] })}
            </Button>
          </ScoreCard>
        ))}
      </div>
      <AssistedFilter pages={pages} />
      {pages.length > 0 && <WhereKept />}
      {dialogs}
    </Screen>
  );
}

export function GameScoresScreen({ cover }: { cover: GameCover }): VNode {
  const { game } = cover;
  useFreshScores();
  const kept = useKeptGameIds();
  const params = new URLSearchParams(useQuery());
  // A plus sign that was not escaped arrives as a space.
  const variant = params.get('variant')?.replaceAll(' ', '+') || undefined;
  const level = params.get('level') ?? undefined;
  const selection = { game, variant, level, hideAssisted: hideAssisted.value };
  // A page number belongs to one ranking; any other opens at its top.
  const ranking = JSON.stringify(selection);
  const [turned, setTurned] = useState({ ranking, offset: 0 });
  const page = usePage(selection, turned.ranking === ranking ? turned.offset : 0, PAGE_SIZE);
  const { menu, dialogs } = useTools(page ? [page] : [], level);
  const turn = (offset: number): void => {
    setTurned({ ranking, offset });
    scrollTo(0, 0);
  };
  const show = (chosen: { variant: string; level?: string | undefined }): void =>
    go(hrefOf('/:game/scores', { game, ...chosen }), { replace: true });
  const filters = page && (
    <>
      <OpponentFilter
        page={page}
        level={level}
        onChange={(next) => show({ variant: page.variant, level: next })}
      />
      <AssistedFilter pages={[page]} />
    </>
  );
  return (
    <Screen
      title={say.gameScores({ game: GAME_TITLES[game] })}
      place="you"
      back={{ href: hrefOf('/:game', { game }), label: say.backToGame }}
      menu={menu}
      class="scores one-game"
    >
      <Warnings />
      <ScoreCard
        cover={cover}
        page={page}
        kept={kept}
        filters={filters}
        onVariant={(next) => show({ variant: next })}
      >
        {page && <Pager page={page} size={PAGE_SIZE} onTurn={turn} />}
      </ScoreCard>
      {page && kept && <WhereKept />}
      {dialogs}
    </Screen>
  );
}
