// `#/challenge?…`: a friend's challenge to take up, your own, or an answer to one.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { unwrap } from '../../../../core/result.js';
import { hrefOf } from '../../../../core/routes.js';
import * as say from '../../../../messages/compiled/challenge.js';
import { describeResult2048 } from '../../../../games/2048/play/narration.js';
import {
  challengeId,
  formatChallenge,
  parseChallenge,
  type OpenedChallenge,
} from '../../../../games/2048/play/challenge.js';
import { keptChallengeId } from '../../../../games/2048/play/kept-challenge.js';
import { DeadEnd, Heading, MessageScreen } from '../../../features/invite/message.js';
import { NameForm } from '../../../features/invite/name-form.js';
import { useQuery } from '../../../ui/use-linked.js';
import { go } from '../../../platform/location.js';
import { challengeSession, findChallenge, keepChallenge, keptChallenges, pastOf } from './saved.js';
import { DEVICE_PORTS } from '../../../features/play/ports.js';
import { Button } from '../../../ui/button.js';
import { ChallengeInvitation } from './hand-over.js';
import { ChallengeResult } from './result.js';

function Own({ opened, onPlay }: { opened: OpenedChallenge; onPlay: () => void }): VNode {
  const [timeline] = opened.timelines;
  return (
    <MessageScreen title={say.title}>
      <Heading game="2048" title={say.ownTitle} detail={describeResult2048(timeline!)} />
      <p>{say.own}</p>
      <ChallengeInvitation route={unwrap(formatChallenge(opened))} score={timeline!.state.score} />
      <Button onClick={onPlay}>{say.playHere}</Button>
    </MessageScreen>
  );
}

function Offer({ opened }: { opened: OpenedChallenge }): VNode {
  const { timelines, ...challenge } = opened;
  const id = challengeId(challenge);
  const [past, setPast] = useState<Awaited<ReturnType<typeof pastOf>>>();
  const open = (): void => go(hrefOf('/challenge/:id', { id }), { replace: true });
  useLayoutEffect(() => {
    const isSent = keptChallenges().some((kept) => keptChallengeId(kept) === id);
    if (findChallenge(id) && !isSent) open();
    else void pastOf(challenge).then(setPast);
  }, []);
  if (past === undefined)
    return (
      <MessageScreen title={say.title}>
        <p class="muted">{say.opening}</p>
      </MessageScreen>
    );
  if (past === 'own')
    return <Own opened={opened} onPlay={() => (findChallenge(id) ? open() : setPast('tried'))} />;
  const start = (name: string): void => {
    challengeSession({
      challenge,
      name,
      date: DEVICE_PORTS.now(),
      ...(past === 'tried' && { repeat: true }),
    });
    open();
  };
  const { name, helped } = challenge.attempts[0]!;
  const [timeline] = timelines;
  return (
    <MessageScreen title={say.title}>
      <Heading
        game="2048"
        title={say.canYouBeat({ name })}
        detail={describeResult2048(timeline!) + (helped ? ` ${say.hadHelp}` : '')}
      />
      <p>{past === 'tried' ? say.triedBefore : say.terms({ score: timeline!.state.score })}</p>
      <NameForm action={say.play} onSubmit={start} />
    </MessageScreen>
  );
}

/** The one who answered has it listed already. */
function Answered({ opened }: { opened: OpenedChallenge }): VNode {
  const [attempts, setAttempts] = useState(opened.attempts);
  useLayoutEffect(() => {
    const { name, moves } = opened.attempts[1]!;
    const taken = findChallenge(challengeId(opened));
    if (taken?.name !== name || taken.game.timeline.moves !== moves)
      setAttempts(keepChallenge(opened).attempts);
  }, []);
  return <ChallengeResult challenge={{ ...opened, attempts }} />;
}

export function ChallengeArrival(): VNode {
  const query = useQuery();
  const opened = useMemo(() => parseChallenge(query), [query]);
  if (!opened.ok) return <DeadEnd title={say.title} text={opened.error.message} />;
  const Arrival = opened.value.attempts.length > 1 ? Answered : Offer;
  return <Arrival key={query} opened={opened.value} />;
}
