// Wins, draws and losses against each opponent.
import type { ComponentChildren, VNode } from 'preact';
import * as say from '../../../messages/compiled/statistics.js';
import { gamesIn, type Results, type Tally } from '../../../progress/statistics/results.js';
import { describeLevel } from '../../../progress/statistics/wording.js';
import { formatNumber } from '../../../messages/format.js';
import { localName } from '../../../play/player-name.js';
import { StatisticsCard, StatisticsTable, type TableRow } from './card-layout.js';
import { Face } from './face.js';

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
      <StatisticsTable headings={[subject, say.won, say.drawn, say.lost]} isKeyed {...table} />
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
  const isolated = (name: string): VNode => <bdi>{localName(name)}</bdi>;
  const pairRows = pairs.map(({ names: [first, second], ...tally }) =>
    rowOf(say.pair({ first, second, a: isolated, b: isolated }), tally),
  );
  const turnRows = [rowOf(say.goingFirst, goingFirst), rowOf(say.goingSecond, goingSecond)];
  return (
    <>
      <TallyCard title={say.againstComputer} subject={say.opponent} rows={levelRows} />
      <TallyCard
        title={say.againstFriends}
        subject={say.friend}
        rows={friends.map((row) => rowOf(isolated(row.name), row))}
        most={MOST_PEOPLE}
      />
      <TallyCard
        title={say.twoPlayers}
        subject={say.players}
        rows={pairRows}
        most={MOST_PEOPLE}
        note={say.pairsNote}
      />
      <TallyCard
        title={say.byTurn}
        subject={say.turn}
        rows={gamesIn(results) > 0 ? turnRows : []}
      />
    </>
  );
}
