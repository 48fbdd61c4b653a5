// `#/2048/drills`: the list of drills. `?id=` plays one.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { gameAnalysisLink } from '../../../../games/2048/analysis/line.js';
import { isSolved } from '../../../../coach/exercises/progress.js';
import { drillExercise, describeEngineRate } from '../../../../games/2048/exercises/drill.js';
import {
  drillId,
  parseExercises,
  EXERCISES_FILE,
  type Drill,
} from '../../../../games/2048/exercises/exercise-file.js';
import { hrefOf } from '../../../../core/routes.js';
import { describeTilt } from '../../../../games/2048/play/narration.js';
import { GridPicture } from '../board/picture.js';
import { BOARD_2048, tellTilt } from '../adapter.js';
import { tiltLetters } from '../keys.js';
import { ENGINE_2048 } from '../../../platform/engines/coach-engines.js';
import { StudyScreen } from '../../../features/study/study.js';
import { useAttempt } from '../../../features/exercises/use-attempt.js';
import { weightsProgress } from '../../../platform/engines/engines.js';
import { place } from '../../../platform/location.js';
import { recordOutcome, exerciseProgress } from '../../../platform/storage/exercises.js';
import { DEVICE_PORTS } from '../../../features/play/ports.js';
import { announce } from '../../../ui/notices.js';
import { Screen } from '../../../ui/screen.js';
import { ExerciseView } from '../../../features/exercises/view.js';
import { WithAsset } from '../../../features/exercises/with-asset.js';

const TITLE = '2048 drills';
const LIST = hrefOf('/2048/drills');

const help = (): Record<string, string> => ({
  'The task': 'Play on until you make the tile. The new tiles are different each time.',
  'The comments':
    'Each is about your last tilt. Your risk is the chance of losing within 100 moves, if the engine played on. Undo shows the better tilt on the board.',
  Keys: `Tilt with the arrows or ${tiltLetters()}. U takes a move back, and B has a screen reader read the board.`,
});

function DrillView({ drill }: { drill: Drill }): VNode {
  const [seed, setSeed] = useState(() => DEVICE_PORTS.newId());
  const exercise = useMemo(() => drillExercise(drill, seed, ENGINE_2048), [seed]);
  const run = useAttempt(exercise, {
    sounds: 'solved',
    onMove: ({ phase, frame: { events, state } }) =>
      phase === 'solved'
        ? announce(describeTilt(events, state.score))
        : tellTilt(events, state.score),
    // A tilt that moves nothing is common in quick play, and not worth a pop-up.
    onIllegal: announce,
    onOutcome: (outcome) => recordOutcome(drillId(drill), outcome),
  });
  useEffect(() => void ENGINE_2048.load(drill.grid.length).catch(() => false), []);
  const loaded = weightsProgress.value;
  return (
    <StudyScreen
      title={drill.title}
      class="study-2048 puzzles"
      help={help()}
      back={{ href: LIST, label: 'Drills' }}
    >
      <ExerciseView
        run={run}
        board={BOARD_2048}
        waitText={loaded === null ? '' : `Loading the engine: ${Math.round(100 * loaded)}%.`}
        analysisLink={({ frame }) => gameAnalysisLink(frame)}
        onStartAgain={() => setSeed(DEVICE_PORTS.newId())}
        next={{ label: 'All drills', href: LIST }}
      />
    </StudyScreen>
  );
}

function Drills({ drills }: { drills: readonly Drill[] }): VNode {
  const chosen = drills.find(({ id }) => id === place.value.params.get('id'));
  if (chosen) return <DrillView key={chosen.id} drill={chosen} />;
  return (
    <Screen title={TITLE} back={{ href: hrefOf('/coach'), label: 'Coach' }}>
      <p class="muted">
        Each starts from a set position and ends at a tile. The coach comments on every move.
      </p>
      <ul class="drills">
        {drills.map((drill) => (
          <li key={drill.id}>
            <a class="card" href={`${LIST}?id=${drill.id}`}>
              <GridPicture grid={drill.grid} />
              <span>
                <strong>{drill.title}</strong>{' '}
                <span class="muted small">
                  Make {drill.goal}. {describeEngineRate(drill)}
                </span>{' '}
                {isSolved(exerciseProgress.value.outcomes, drillId(drill)) && (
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
    <WithAsset title={TITLE} file={EXERCISES_FILE} parse={parseExercises}>
      {({ drills }) => <Drills drills={drills} />}
    </WithAsset>
  );
}
