// `#/challenge?…`: a friend's challenge to take up, your own, or an answer to one.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { unwrap } from '../../../../core/result.js';
import { hrefOf } from '../../../../core/routes.js';
import { counted } from '../../../../core/text.js';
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
import { TITLE } from './way.js';

function Own({ opened, onPlay }: { opened: OpenedChallenge; onPlay: () => void }): VNode {
  const [timeline] = opened.timelines;
  return (
    <MessageScreen title={TITLE}>
      <Heading
        game="2048"
        title="This is your own challenge"
        detail={describeResult2048(timeline!)}
      />
      <p>Send it to a friend. When you open their answer, it is listed on Friends.</p>
      <ChallengeInvitation route={unwrap(formatChallenge(opened))} score={timeline!.state.score} />
      <Button onClick={onPlay}>Play it on this device</Button>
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
      <MessageScreen title={TITLE}>
        <p class="muted">Opening the challenge…</p>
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
    <MessageScreen title={TITLE}>
      <Heading
        game="2048"
        title={`Can you beat ${name}?`}
        detail={describeResult2048(timeline!) + (helped ? ' With help.' : '')}
      />
      <p>
        {past === 'tried'
          ? 'These tiles have been played in this browser before, so your result will be marked as a repeat try.'
          : `You get the same tiles, and one try at more than ${counted(timeline!.state.score, 'point')}, with no undo or hints.`}
      </p>
      <NameForm action="Play" onSubmit={start} />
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
  if (!opened.ok) return <DeadEnd title={TITLE} text={opened.error.message} />;
  const Arrival = opened.value.attempts.length > 1 ? Answered : Offer;
  return <Arrival key={query} opened={opened.value} />;
}
