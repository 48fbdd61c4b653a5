// `#/challenge/ID`: a challenge that was taken up here, and at its end the answer to send back.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { unwrap } from '../../../../core/result.js';
import { frameAt } from '../../../../core/timeline.js';
import * as invite from '../../../../messages/compiled/invite.js';
import * as contest from '../../../../messages/compiled/contest.js';
import * as say from '../../../../messages/compiled/challenge.js';
import type { Timeline2048 } from '../../../../games/2048/rules/game.js';
import type { Play2048 } from '../../../../games/2048/play/save.js';
import { Session2048 } from '../../../../games/2048/play/session.js';
import {
  describeVerdict,
  formatChallenge,
  openChallenge,
} from '../../../../games/2048/play/challenge.js';
import { answerTo, type Taken } from '../../../../games/2048/play/taken-challenge.js';
import { Contest } from '../table/contest.js';
import { Figures } from '../table/figures.js';
import { Ending } from '../../../features/play/ending.js';
import { DeadEnd } from '../../../features/invite/message.js';
import { ShareButton } from '../../../features/invite/share.js';
import { Readout } from '../../../features/play/readout.js';
import { rankRibbon, useRank } from '../../../features/play/use-rank.js';
import { challengeSession, findChallenge } from './saved.js';
import { useEveryChange, useSession, useStopwatch } from '../../../features/play/use-session.js';
import { confirm } from '../../../ui/dialog.js';
import { HandOver } from './hand-over.js';
import { ChallengeResult } from './result.js';

function Answer({ taken, game }: { taken: Taken; game: Play2048 }): VNode {
  const answered = useMemo(() => unwrap(openChallenge(answerTo(taken, game))), [game.timeline]);
  const route = formatChallenge(answered);
  const message = say.answerMessage({ verdict: describeVerdict(answered) });
  return (
    <ChallengeResult challenge={answered}>
      <div class="row centred">
        {route.ok ? (
          <HandOver route={route.value} message={message}>
            <ShareButton route={route.value} message={message}>
              {say.sendBack}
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
  const text = say.stopText({ score: session.game.timeline.state.score });
  if (await confirm({ title: contest.stopHere, text, yes: contest.stop })) session.stop();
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
  const note = length < theirs.moves.length ? say.atMove({ move: length }) : say.atEnd;
  return (
    <Contest
      title={say.title}
      timeline={timeline}
      move={(direction) => session.move(direction)}
      rivals={[
        { ...(length < theirs.moves.length ? frameAt(theirs, length) : theirs).state, name, note },
      ]}
      readouts={
        <>
          <Readout label={contest.score} value={timeline.state.score} />
          <Readout label={say.toBeat} value={theirs.state.score} />
        </>
      }
      menu={[
        {
          label: contest.stop,
          icon: 'flag',
          disabled: session.isFinished,
          onClick: () => void finish(session),
        },
      ]}
    >
      {session.isFinished && (
        <Ending
          title={isWon ? contest.youWin : say.noMoves}
          summary={<p>{say.scored({ name, score: theirs.state.score })}</p>}
          ribbon={rankRibbon(place)}
          celebrates={isWon}
          next={{ label: say.seeResult, onClick: () => setResultAsked(true) }}
        >
          <Figures game={session.game} />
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
  return <DeadEnd title={say.title} text={invite.notKeptHere} />;
}
