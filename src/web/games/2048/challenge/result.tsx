// Both games of an answered challenge, side by side.
import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../../../core/text.js';
import { record2048 } from '../../../../games/2048/rules/record.js';
import { describeVerdict, type OpenedChallenge } from '../../../../games/2048/play/challenge.js';
import { Rivals } from '../table/contest.js';
import { ReviewButton } from '../../../features/invite/review-button.js';
import { TO_FRIENDS } from '../../../features/invite/ways.js';
import { Screen } from '../../../ui/screen.js';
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
