// `#/2048/drills`: the list of drills. `?id=` plays one.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { DRILLS_IN_PLAY } from '../../../../coach/exercises/bookmarks.js';
import { resumeAt } from '../../../../coach/exercises/exercise.js';
import { isSolved, nextPuzzle } from '../../../../coach/exercises/progress.js';
import { hrefOf } from '../../../../core/routes.js';
import { gameAnalysisLink } from '../../../../games/2048/analysis/line.js';
import { RISK_MOVES } from '../../../../games/2048/engine/service.js';
import {
  describeEngineRate,
  DRILL_WORDS,
  drillExercise,
} from '../../../../games/2048/exercises/drill.js';
import {
  drillId,
  EXERCISES_FILE,
  parseExercises,
  type Drill,
} from '../../../../games/2048/exercises/exercise-file.js';
import { describeTilt } from '../../../../games/2048/play/narration.js';
import * as say from '../../../../messages/compiled/drills.js';
import * as common from '../../../../messages/compiled/exercise.js';
import { TO_LEARN } from '../../../features/exercises/frame.js';
import type { HelpTopics } from '../../../features/exercises/help.js';
import { useAttempt } from '../../../features/exercises/use-attempt.js';
import { ExerciseView } from '../../../features/exercises/view.js';
import { WithAsset } from '../../../features/exercises/with-asset.js';
import { DEVICE_PORTS } from '../../../features/play/ports.js';
import { ENGINE_2048 } from '../../../platform/engines/coach-engines.js';
import { weightsProgress } from '../../../platform/engines/engines.js';
import { place } from '../../../platform/location.js';
import { device } from '../../../platform/storage/device.js';
import { exerciseProgress, recordOutcome } from '../../../platform/storage/exercises.js';
import { confirm } from '../../../ui/dialog.js';
import { useQuery } from '../../../ui/use-linked.js';
import { announce } from '../../../ui/notices.js';
import { Screen } from '../../../ui/screen.js';
import { BOARD_2048, tellTilt } from '../adapter.js';
import { GridPicture } from '../board/picture.js';
import { tiltLetters } from '../keys.js';

const hrefOfDrill = ({ id }: Drill): string => hrefOf('/2048/drills', { id });

const help = (): HelpTopics => [
  { title: common.taskTopic, text: say.taskHelp },
  { title: say.commentsTopic, text: say.commentsHelp({ moves: RISK_MOVES }) },
  { title: common.keysTopic, text: say.keysHelp({ keys: tiltLetters() }) },
];

/** Every move is stored until the drill is won, or comes back to its start. */
function DrillView({ drill, following }: { drill: Drill; following: Drill }): VNode {
  const [{ seed, moves }, setOpened] = useState(
    () => device.get(DRILLS_IN_PLAY, drill.id) ?? { seed: DEVICE_PORTS.newId(), moves: '' },
  );
  const store = (played: string): void => {
    if (played === (device.get(DRILLS_IN_PLAY, drill.id)?.moves ?? '')) return;
    if (played === '') device.delete(DRILLS_IN_PLAY, drill.id);
    else device.update(DRILLS_IN_PLAY, drill.id, () => ({ seed, moves: played }));
  };
  const startAgain = async (): Promise<void> => {
    const question = {
      title: say.startAgainTitle,
      text: say.startAgainText,
      yes: common.startAgain,
    };
    if (run.attempt.phase === 'open' && !(await confirm(question))) return;
    store('');
    setOpened({ seed: DEVICE_PORTS.newId(), moves: '' });
  };
  const exercise = useMemo(() => drillExercise(drill, seed, ENGINE_2048), [seed]);
  const run = useAttempt(exercise, {
    sounds: 'solved',
    resume: (attempt) => resumeAt(attempt, moves),
    onChange: ({ phase, line }) => store(phase === 'solved' ? '' : line.moves),
    onMove: ({ phase, frame: { events, state } }) =>
      phase === 'solved'
        ? announce(describeTilt(events, state.score))
        : tellTilt(events, state.score),
    // A tilt that moves nothing is common in quick play, and not worth a pop-up.
    onIllegal: announce,
    onOutcome: (outcome) => recordOutcome(drillId(drill), outcome),
  });
  useEffect(() => void ENGINE_2048.load(drill.grid.length).catch(() => false), []);
  const share = weightsProgress.value;
  const isWaiting = run.attempt.comment.text === '' && share !== null;
  return (
    <ExerciseView
      game="2048"
      title={DRILL_WORDS[drill.id].title}
      back={{ href: hrefOf('/2048/drills'), label: say.drills }}
      help={help()}
      run={run}
      board={BOARD_2048}
      comment={isWaiting ? { text: say.loading({ share }) } : undefined}
      analysisLink={({ frame }) => gameAnalysisLink(frame)}
      onStartAgain={() => void startAgain()}
      next={{ label: say.nextDrill, href: hrefOfDrill(following) }}
    />
  );
}

function badgeOf(drill: Drill): string | false {
  if (device.get(DRILLS_IN_PLAY, drill.id)) return say.begun;
  return isSolved(exerciseProgress.value.outcomes, drillId(drill)) && common.done;
}

function Drills({ drills }: { drills: readonly Drill[] }): VNode {
  const chosenId = new URLSearchParams(useQuery()).get('id');
  const chosen = drills.find(({ id }) => id === chosenId);
  if (chosen) {
    const following = nextPuzzle(drills, drillId, exerciseProgress.value.outcomes, chosen)!;
    return <DrillView key={chosen.id} drill={chosen} following={following} />;
  }
  return (
    <Screen title={say.title} back={TO_LEARN} place="learn">
      <p class="muted">{say.introduction}</p>
      <ul class="drills">
        {drills.map((drill) => (
          <li key={drill.id}>
            <a class="card" href={hrefOfDrill(drill)}>
              <GridPicture grid={drill.grid} />
              <span>
                <strong>{DRILL_WORDS[drill.id].title}</strong>{' '}
                <span class="muted small">
                  {say.goal({ tile: String(drill.goal) })} {describeEngineRate(drill)}
                </span>{' '}
                {badgeOf(drill) && <span class="badge">{badgeOf(drill)}</span>}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Screen>
  );
}

export function DrillsScreen(): VNode {
  const layout = place.peek().params.has('id') ? 'fill' : 'page';
  return (
    <WithAsset title={say.title} layout={layout} file={EXERCISES_FILE} parse={parseExercises}>
      {({ drills }) => <Drills drills={drills} />}
    </WithAsset>
  );
}
