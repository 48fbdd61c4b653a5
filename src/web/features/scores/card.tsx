// One game's scores on a card: its picture, the count, the variant, and the table.
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { capitalised, counted } from '../../../core/text.js';
import { kindOf } from '../../../games/registry.js';
import { describeTable, describeVariant } from '../../../scores/variant.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { Button } from '../../ui/button.js';
import { Select } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import type { GameCover } from '../../games/cover.js';
import { RankedEntries } from './table.js';

interface CardProps {
  cover: GameCover;
  page: ScorePage | undefined;
  onVariant: (variant: string) => void;
  children: ComponentChildren;
}

function Empty({ game, page }: { game: GameName; page: ScorePage }): VNode {
  const isFiltered = page.assistedCount > 0;
  return (
    <div class="score-empty">
      <span class="score-empty-cup">
        <Icon name="trophy" />
      </span>
      <strong>{isFiltered ? 'Every game here was assisted' : 'No scores yet'}</strong>
      <p class="muted">
        Finish a game{isFiltered && ' without undo or hints'}, and first place is yours.
      </p>
      <Button kind="primary" icon="play" href={hrefOf('/:game', { game })}>
        Play {GAME_TITLES[game]}
      </Button>
    </div>
  );
}

/** The selector shows only when there is a choice. */
export function ScoreCard({ cover, page, onVariant, children }: CardProps): VNode {
  const { game, Picture } = cover;
  const titleId = useId();
  const variants = page ? [...new Set([...page.variants, page.variant])] : [];
  const label = (variant: string): string => capitalised(describeVariant(game, variant));
  return (
    <section class="card score-card" aria-labelledby={titleId} aria-busy={!page}>
      <div class="score-head">
        <div class="score-title">
          <h2 id={titleId}>{GAME_TITLES[game]}</h2>
          <p class="muted" role="status">
            {page ? counted(page.count, 'entry', 'entries') : 'Loading…'}
            {variants.length === 1 && ` · ${describeVariant(game, variants[0]!)}`}
          </p>
        </div>
        {page && variants.length > 1 && (
          <Select
            label={kindOf({ game }).variants.label}
            hideLabel
            value={page.variant}
            options={variants.map((variant) => [variant, label(variant)])}
            onChange={onVariant}
          />
        )}
        <div class="game-picture score-picture" aria-hidden="true">
          <Picture />
        </div>
      </div>
      {page?.count === 0 && <Empty game={game} page={page} />}
      {page && page.count > 0 && (
        <>
          <RankedEntries page={page} caption={`${describeTable(game, page.variant)}, best first`} />
          {children}
        </>
      )}
    </section>
  );
}
