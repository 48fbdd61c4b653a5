// The cards of tiles, scores, accuracy and variants. Each is absent while it has nothing to say.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/statistics.js';
import type { Measure } from '../../../progress/statistics/measure.js';
import type { Statistics } from '../../../progress/statistics/statistics.js';
import { formatPercent, formatScore, formatShare } from '../../../progress/statistics/wording.js';
import { hrefOf } from '../../../core/routes.js';
import { formatNumber } from '../../../messages/format.js';
import { kindOf } from '../../../games/registry.js';
import { describeVariant } from '../../../scores/variant.js';
import { Button } from '../../ui/button.js';
import { StatisticsCard, Headlines, StatisticsTable } from './card-layout.js';
import { TrendChart } from './trend-chart.js';

type Props = { statistics: Statistics };

export function TilesCard({ statistics: { tiles } }: Props): VNode | null {
  if (tiles.length === 0) return null;
  const rows = tiles.map(({ tile, games, rate }) => ({
    picture: <span class="stats-tile">{tile}</span>,
    label: null,
    parts: [rate],
    figures: [formatShare(rate), formatNumber(games)],
  }));
  return (
    <StatisticsCard title={say.tilesReached}>
      <StatisticsTable headings={[say.tile, say.rate, say.games]} rows={rows} />
    </StatisticsCard>
  );
}

function BestGame({ measure, name }: { measure: Measure; name: string }): VNode {
  return (
    <Button kind="quiet" icon="trophy" href={hrefOf('/review', { game: measure.best.id })}>
      <span aria-hidden="true">{say.bestGame}</span>
      <span class="visually-hidden">{name}</span>
    </Button>
  );
}

export function ScoresCard({ statistics: { score } }: Props): VNode | null {
  if (!score) return null;
  return (
    <StatisticsCard title={say.scores} aside={<BestGame measure={score} name={say.bestByScore} />}>
      {score.games > 1 ? (
        <TrendChart of="score" measure={score} format={formatScore} />
      ) : (
        <p class="muted">{say.oneMore}</p>
      )}
    </StatisticsCard>
  );
}

export function AccuracyCard({ statistics: { accuracy } }: Props): VNode {
  return (
    <StatisticsCard
      title={say.accuracy}
      aside={accuracy && <BestGame measure={accuracy} name={say.bestByAccuracy} />}
    >
      {accuracy ? (
        <Headlines
          figures={[
            [say.reviewed, formatNumber(accuracy.games)],
            [say.mean, formatPercent(accuracy.mean)],
            [say.best, formatPercent(accuracy.best.value)],
          ]}
        />
      ) : (
        <p class="muted">{say.noAccuracy}</p>
      )}
      {accuracy && accuracy.games > 1 ? (
        <TrendChart of="accuracy" measure={accuracy} format={formatPercent} ceiling={100} />
      ) : (
        <div class="row">
          <Button icon="chart" href={hrefOf('/coach')}>
            {say.reviewGame}
          </Button>
        </div>
      )}
    </StatisticsCard>
  );
}

export function VariantsCard({ statistics: { game, variants } }: Props): VNode | null {
  if (variants.length < 2) return null;
  const { label } = kindOf({ game }).variants;
  const rows = variants.map(({ variant, played, best, mean }) => ({
    label: <span class="stats-variant">{describeVariant(game, variant)}</span>,
    figures: [played, best, mean].map((figure) => (figure === null ? '–' : formatScore(figure))),
  }));
  return (
    <StatisticsCard title={say.byVariant}>
      <StatisticsTable headings={[label, say.played, say.best, say.mean]} rows={rows} most={6} />
    </StatisticsCard>
  );
}
