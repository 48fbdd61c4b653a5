// Both games of an answered challenge, side by side.
import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../../core/text.js';
import { record2048 } from '../../../games/2048/record.js';
import { describeVerdict, type OpenedChallenge } from '../../../session/link/2048-challenge.js';
import { Rivals } from '../../parts/2048/contest.js';
import { ReviewButton } from '../../parts/friends/review-button.js';
import { TO_FRIENDS } from '../../parts/friends/ways.js';
import { Screen } from '../../ui/screen.js';
import { TITLE } from './way.js';

export function ChallengeResult({
  challenge,
  children,
}: {
  challenge: OpenedChallenge;
  children?: ComponentChildren;
}): VNode {
  const { size, seed, attempts, timelines } = challenge;
  const rivals = attempts.map(({ name, helped, repeat, moves }, index) => ({
    ...timelines[index]!.state,
    name,
    note:
      counted(moves.length, 'move') +
      (helped ? ', with help' : '') +
      (repeat ? ', a repeat try' : ''),
  }));
  return (
    <Screen title={TITLE} back={TO_FRIENDS} class="race-results">
      <h2>{describeVerdict(challenge)}</h2>
      <Rivals large rivals={rivals} />
      <div class="row centred">
        {attempts.map(
          ({ name, moves }, index) =>
            moves !== '' && (
              <ReviewButton
                key={index}
                game={{ record: record2048(size, seed, moves), players: [{ name }] }}
              >{`Review ${name}`}</ReviewButton>
            ),
        )}
      </div>
      {children}
    </Screen>
  );
}
