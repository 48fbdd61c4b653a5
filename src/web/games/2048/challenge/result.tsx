// Both games of an answered challenge, side by side.
import type { ComponentChildren, VNode } from 'preact';
import * as contest from '../../../../messages/compiled/contest.js';
import * as say from '../../../../messages/compiled/challenge.js';
import { record2048 } from '../../../../games/2048/rules/record.js';
import { describeVerdict, type OpenedChallenge } from '../../../../games/2048/play/challenge.js';
import { Rivals } from '../table/contest.js';
import { ReviewButton } from '../../../features/invite/review-button.js';
import { TO_FRIENDS } from '../../../features/invite/ways.js';
import { Screen } from '../../../ui/screen.js';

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
    note: [contest.moves({ count: moves.length }), helped && say.withHelp, repeat && say.repeatTry]
      .filter(Boolean)
      .join(' · '),
  }));
  return (
    <Screen title={say.title} place="friends" back={TO_FRIENDS} class="race-results">
      <h2>{describeVerdict(challenge)}</h2>
      <Rivals large rivals={rivals} />
      {children}
      <div class="row centred">
        {attempts.map(
          ({ name, moves }, index) =>
            moves !== '' && (
              <ReviewButton
                key={index}
                game={{ record: record2048(size, seed, moves), players: [{ name }] }}
              >
                {say.reviewOf({ name })}
              </ReviewButton>
            ),
        )}
      </div>
    </Screen>
  );
}
