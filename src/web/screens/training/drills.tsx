// `#/2048/drills`: the list of drills. `?id=` plays one.
import type { VNode } from 'preact';
import { isSolved } from '../../../coach/puzzles/progress.js';
import { describeEngineRate } from '../../../coach/training/drill.js';
import {
  drillId,
  parseTraining,
  TRAINING_FILE,
  type Drill,
} from '../../../coach/training/training.js';
import { GridPicture } from '../../boards/2048/picture.js';
import { WithAsset } from '../../parts/with-asset.js';
import { place } from '../../platform/location.js';
import { puzzleProgress } from '../../platform/storage/puzzle-progress.js';
import { Screen } from '../../ui/screen.js';
import { DrillView } from './drill-view.js';
import './training.css';

const TITLE = '2048 drills';

function Drills({ drills }: { drills: readonly Drill[] }): VNode {
  const chosen = drills.find(({ id }) => id === place.value.params.get('id'));
  if (chosen) return <DrillView key={chosen.id} drill={chosen} />;
  return (
    <Screen title={TITLE} back={{ href: '#/coach', label: 'Coach' }}>
      <p class="muted">
        Each starts from a set position and ends at a tile. The coach comments on every move.
      </p>
      <ul class="drills">
        {drills.map((drill) => (
          <li key={drill.id}>
            <a class="card" href={`#/2048/drills?id=${drill.id}`}>
              <GridPicture grid={drill.grid} />
              <span>
                <strong>{drill.title}</strong>{' '}
                <span class="muted small">
                  Make {drill.goal}. {describeEngineRate(drill)}
                </span>{' '}
                {isSolved(puzzleProgress.value.outcomes, drillId(drill)) && (
                  <span class="badge">Done</span>
                )}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Screen>
  );
}

export function DrillsScreen(): VNode {
  return (
    <WithAsset title={TITLE} file={TRAINING_FILE} parse={parseTraining}>
      {({ drills }) => <Drills drills={drills} />}
    </WithAsset>
  );
}
