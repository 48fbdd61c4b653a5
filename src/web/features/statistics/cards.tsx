// The cards of tiles, scores, accuracy and variants. Each is absent while it has nothing to say.
import type { VNode } from 'preact';
import type { Measure } from '../../../progress/statistics/measure.js';
import type { Statistics } from '../../../progress/statistics/statistics.js';
import { formatPercent, formatScore, formatShare } from '../../../progress/statistics/wording.js';
import { hrefOf } from '../../../core/routes.js';
import { capitalised } from '../../../core/text.js';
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
    <StatisticsCard title="Tiles reached">
      <StatisticsTable headings={['Tile', 'Rate', 'Games']} rows={rows} />
    </StatisticsCard>
  );
}

function BestGame({ measure, kind }: { measure: Measure; kind: string }): VNode {
  return (
    <Button kind="quiet" icon="trophy" href={hrefOf('/review', { game: measure.best.id })}>
      Best game<span class="visually-hidden"> by {kind}</span>
    </Button>
  );
}

export function ScoresCard({ statistics: { score } }: Props): VNode | null {
  if (!score) return null;
  return (
    <StatisticsCard title="Scores" aside={<BestGame measure={score} kind="score" />}>
      {score.games > 1 ? (
        <TrendChart title="Score" measure={score} format={formatScore} />
      ) : (
        <p class="muted">One more game, and a chart of your scores starts here.</p>
      )}
    </StatisticsCard>
  );
}

export function AccuracyCard({ statistics: { accuracy } }: Props): VNode {
  return (
    <StatisticsCard
      title="Accuracy"
      aside={accuracy && <BestGame measure={accuracy} kind="accuracy" />}
    >
      {accuracy ? (
        <Headlines
          figures={[
            ['Reviewed', formatNumber(accuracy.games)],
            ['Mean', formatPercent(accuracy.mean)],
            ['Best', formatPercent(accuracy.best.value)],
          ]}
        />
      ) : (
        <p class="muted">Review your games to see how close you come to the best moves.</p>
      )}
      {accuracy && accuracy.games > 1 ? (
        <TrendChart title="Accuracy" measure={accuracy} format={formatPercent} ceiling={100} />
      ) : (
        <div class="row">
          <Button icon="chart" href={hrefOf('/coach')}>
            Review a game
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
    label: capitalised(describeVariant(game, variant)),
    figures: [played, best, mean].map((figure) => (figure === null ? '–' : formatScore(figure))),
  }));
  return (
    <StatisticsCard title={`Scores by ${label.toLowerCase()}`}>
      <StatisticsTable headings={[label, 'Played', 'Best', 'Mean']} rows={rows} most={6} />
    </StatisticsCard>
  );
}
