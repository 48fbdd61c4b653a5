// `#/challenge?…`: a friend's challenge to take up, or their answer to one.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { counted } from '../../../core/text.js';
import { describeResult2048 } from '../../../session/2048-narration.js';
import {
  challengeId,
  parseChallenge,
  type OpenedChallenge,
} from '../../../session/link/2048-challenge.js';
import { DeadEnd, Heading, MessageScreen } from '../../parts/friends/message.js';
import { NameForm } from '../../parts/friends/name-form.js';
import { useQuery } from '../../parts/friends/use-query.js';
import { go } from '../../platform/location.js';
import { challengeSession, findChallenge } from '../../sessions/2048-challenges.js';
import { DEVICE_PORTS } from '../../sessions/ports.js';
import { ChallengeResult } from './result.js';
import { TITLE } from './way.js';

function Offer({ opened: { timelines, ...challenge } }: { opened: OpenedChallenge }): VNode {
  const id = challengeId(challenge);
  const open = (): void => go(`#/challenge/${id}`, { replace: true });
  useLayoutEffect(() => (findChallenge(id) ? open() : undefined), [id]);
  const start = (name: string): void => {
    challengeSession({ challenge, name, date: DEVICE_PORTS.now() });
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
        You get the same tiles, and one try at more than {counted(timeline!.state.score, 'point')},
        with no undo or hints.
      </p>
      <NameForm action="Play" onSubmit={start} />
    </MessageScreen>
  );
}

export function ChallengeArrival(): VNode {
  const query = useQuery();
  const opened = useMemo(() => parseChallenge(query), [query]);
  if (!opened.ok) return <DeadEnd title={TITLE} text={opened.error.message} />;
  const isAnswered = opened.value.attempts.length > 1;
  return isAnswered ? (
    <ChallengeResult challenge={opened.value} />
  ) : (
    <Offer opened={opened.value} />
  );
}
