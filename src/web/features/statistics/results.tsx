// Wins, draws and losses against each opponent.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Opponent } from '../../../core/two-player.js';
import { gamesIn, type Results, type Tally } from '../../../progress/statistics/results.js';
import { describeLevel } from '../../../progress/statistics/wording.js';
import { formatNumber } from '../../../messages/format.js';
import { StatisticsCard, StatisticsTable, type TableRow } from './card-layout.js';

type Portraits = typeof import('../match/portrait.js');

let loaded: Portraits | undefined;

/** Portraits are slow to draw, so they load after the figures. Without one, a plain disc shows. */
function Face({ opponent }: { opponent: Opponent | undefined }): VNode {
  const [portraits, setPortraits] = useState(loaded);
  useEffect(() => {
    import('../match/portrait.js').then(
      (module) => setPortraits((loaded = module)),
      () => undefined,
    );
  }, []);
  return (
    <span class="stats-face">
      {portraits && opponent && <portraits.Portrait opponent={opponent} />}
    </span>
  );
}

const MOST_PEOPLE = 6;

function rowOf(label: ComponentChildren, tally: Tally): TableRow {
  const counts = [tally.wins, tally.draws, tally.losses];
  const parts = counts.map((count) => count / Math.max(1, gamesIn(tally)));
  return { label, parts, figures: counts.map(formatNumber) };
}

function TallyCard(props: {
  title: string;
  subject: string;
  rows: TableRow[];
  most?: number;
  note?: string;
}): VNode | null {
  const { title, subject, note, ...table } = props;
  if (table.rows.length === 0) return null;
  return (
    <StatisticsCard title={title}>
      <StatisticsTable headings={[subject, 'Won', 'Drawn', 'Lost']} isKeyed {...table} />
      {note && <p class="muted small">{note}</p>}
    </StatisticsCard>
  );
}

export function ResultCards({ results }: { results: Results }): VNode {
  const { levels, friends, pairs, goingFirst, goingSecond } = results;
  const levelRows = levels.map((row) => ({
    ...rowOf(describeLevel(row), row),
    picture: <Face opponent={row.opponent} />,
  }));
  const pairRows = pairs.map((row) =>
    rowOf(
      <>
        <bdi>{row.names[0]}</bdi> <span class="muted">v</span> <bdi>{row.names[1]}</bdi>
      </>,
      row,
    ),
  );
  const turnRows = [rowOf('Going first', goingFirst), rowOf('Going second', goingSecond)];
  return (
    <>
      <TallyCard title="Against the computer" subject="Opponent" rows={levelRows} />
      <TallyCard
        title="Against friends"
        subject="Friend"
        rows={friends.map((row) => rowOf(<bdi>{row.name}</bdi>, row))}
        most={MOST_PEOPLE}
      />
      <TallyCard
        title="Two players here"
        subject="Players"
        rows={pairRows}
        most={MOST_PEOPLE}
        note="As the first name sees it. Choose a player to count these among their results."
      />
      <TallyCard title="By who starts" subject="Turn" rows={gamesIn(results) > 0 ? turnRows : []} />
    </>
  );
}
