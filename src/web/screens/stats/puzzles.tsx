// How a game's puzzles and drills have gone.
import type { VNode } from 'preact';
import { countPuzzles, type PuzzleSet } from '../../../coach/statistics/puzzles.js';
import type { GameName } from '../../../core/game.js';
import { formatNumber } from '../../../core/text.js';
import { puzzleProgress } from '../../platform/storage/puzzle-progress.js';
import { Button } from '../../ui/button.js';
import { Card, Table } from './parts.js';

const SETS: Record<GameName, readonly (readonly [PuzzleSet, label: string])[]> = {
  mancala: [['mancala', 'Puzzles']],
  '2048': [
    ['2048', 'Puzzles'],
    ['drills', 'Drills'],
  ],
};

export function PuzzlesCard({ game }: { game: GameName }): VNode {
  const rows = SETS[game].flatMap(([set, label]) => {
    const { clean, solved, tried } = countPuzzles(puzzleProgress.value.outcomes, set);
    const [counts, all] = [[clean, solved, tried], clean + solved + tried];
    const parts = counts.map((count) => count / all);
    const title = `${label}: ${formatNumber(clean + solved)} solved`;
    return all > 0 ? { label: title, parts, figures: counts.map(formatNumber) } : [];
  });
  const link = (
    <Button kind="quiet" icon="puzzle" href={`#/${game}/puzzles`}>
      Solve one
    </Button>
  );
  return (
    <Card title="Puzzles" aside={link}>
      {rows.length > 0 ? (
        <Table headings={['Tried', 'At once', 'Later', 'Not yet']} rows={rows} isKeyed />
      ) : (
        <p class="muted">None tried yet.</p>
      )}
    </Card>
  );
}
