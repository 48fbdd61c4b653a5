// `#/challenge/ID`: a challenge that was taken up here, and at its end the answer to send back.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { unwrap } from '../../../../core/result.js';
import { counted } from '../../../../core/text.js';
import { formatNumber } from '../../../../messages/format.js';
import { frameAt } from '../../../../core/timeline.js';
import type { Timeline2048 } from '../../../../games/2048/rules/game.js';
import type { Play2048 } from '../../../../games/2048/play/save.js';
import { Session2048 } from '../../../../games/2048/play/session.js';
import {
  describeVerdict,
  formatChallenge,
  openChallenge,
} from '../../../../games/2048/play/challenge.js';
import { describeRecord } from '../../../../play/ending-narration.js';
import { answerTo, type Taken } from '../../../../games/2048/play/taken-challenge.js';
import { Contest } from '../table/contest.js';
import { Figures } from '../table/figures.js';
import { Ending } from '../../../features/play/ending.js';
import { DeadEnd } from '../../../features/invite/message.js';
import { ShareButton } from '../../../features/invite/share.js';
import { Readout } from '../../../features/play/readout.js';
import { useRank } from '../../../features/play/use-rank.js';
import { challengeSession, findChallenge } from './saved.js';
import { useEveryChange, useSession, useStopwatch } from '../../../features/play/use-session.js';
import { Button } from '../../../ui/button.js';
import { confirm } from '../../../ui/dialog.js';
import { HandOver } from './hand-over.js';
import { ChallengeResult } from './result.js';
import { TITLE } from './way.js';
import { NOT_KEPT_HERE } from '../../../features/invite/ways.js';

function Answer({ taken, game }: { taken: Taken; game: Play2048 }): VNode {
  const answered = useMemo(() => unwrap(openChallenge(answerTo(taken, game))), [game.timeline]);
  const route = formatChallenge(answered);
  const message = `2048: ${describeVerdict(answered)}.`;
  return (
    <ChallengeResult challenge={answered}>
      <div class="row centred">
        {route.ok ? (
          <HandOver route={route.value} message={message}>
            <ShareButton route={route.value} message={message}>
              Send the result back
            </ShareButton>
          </HandOver>
        ) : (
          <p class="muted">{route.error.message}</p>
        )}
      </div>
    </ChallengeResult>
  );
}

async function finish(session: Session2048): Promise<void> {
  const text = `Your ${counted(session.game.timeline.state.score, 'point')} will stand.`;
  if (await confirm({ title: 'Stop here?', text, yes: 'Stop' })) session.stop();
}

function Attempt({ taken, theirs }: { taken: Taken; theirs: Timeline2048 }): VNode {
  const session = useMemo(() => challengeSession(taken), [taken]);
  useSession(session, () => {});
  useEveryChange(session);
  useStopwatch(session.stopwatch);
  const { entry } = session.game;
  const place = useRank({ game: '2048', variant: entry?.variant }, entry?.id);
  const [isResultAsked, setResultAsked] = useState(session.isFinished);
  if (isResultAsked || session.phase === 'stopped')
    return <Answer taken={taken} game={session.game} />;
  const { timeline } = session.game;
  const { length } = timeline.moves;
  const { name } = taken.challenge.attempts[0]!;
  const isWon = timeline.state.score > theirs.state.score;
  const note = length < theirs.moves.length ? `at move ${length}` : 'at the end';
  return (
    <Contest
      title={TITLE}
      timeline={timeline}
      move={(direction) => session.move(direction)}
      rivals={[
        { ...(length < theirs.moves.length ? frameAt(theirs, length) : theirs).state, name, note },
      ]}
      readouts={
        <>
          <Readout label="Score" value={timeline.state.score} />
          <Readout label="To beat" value={theirs.state.score} />
        </>
      }
      actions={
        <Button
          kind="quiet"
          icon="flag"
          disabled={session.isFinished}
          onClick={() => void finish(session)}
        >
          Stop
        </Button>
      }
    >
      {session.isFinished && (
        <Ending
          title={isWon ? 'You win!' : 'No moves left'}
          summary={
            <p>
              {name} scored {formatNumber(theirs.state.score)}.
            </p>
          }
          ribbon={describeRecord(place)}
          celebrates={isWon}
        >
          <Figures game={session.game} place={place} />
          <Button kind="primary" onClick={() => setResultAsked(true)}>
            See the result
          </Button>
        </Ending>
      )}
    </Contest>
  );
}

export function ChallengeScreen({ id }: { id: string }): VNode {
  const [taken, opened] = useMemo(() => {
    const found = findChallenge(id);
    return [found, found && openChallenge(found.challenge)];
  }, []);
  if (taken && opened?.ok) return <Attempt taken={taken} theirs={opened.value.timelines[0]!} />;
  return <DeadEnd title={TITLE} text={NOT_KEPT_HERE} />;
}
