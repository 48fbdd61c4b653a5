// The ways to send a challenge of your own.
import type { VNode } from 'preact';
import { counted } from '../../../../core/text.js';
import { InvitationCard } from '../../../features/invite/invitation.js';
import { HandOver } from './hand-over.js';

export function ChallengeInvitation({ route, score }: { route: string; score: number }): VNode {
  const shared = { route, message: `Can you beat my ${counted(score, 'point')} at 2048?` };
  return (
    <HandOver {...shared}>
      <InvitationCard {...shared} />
    </HandOver>
  );
}
