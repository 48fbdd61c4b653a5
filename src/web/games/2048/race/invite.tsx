// The form that invites friends to a 2048 race.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_RACERS } from '../../../../online/limits.js';
import { HostForm } from '../../../features/invite/host-form.js';
import { Segments } from '../../../ui/fields.js';

export function InviteToRace(): VNode {
  const [seconds, setSeconds] = useState(180);
  return (
    <HostForm title="2048 race" wanted={{ game: '2048', seconds }}>
      <Segments
        label="Length"
        value={seconds}
        options={[
          [180, '3 minutes'],
          [300, '5 minutes'],
        ]}
        onChange={setSeconds}
      />
      <p class="muted small wide">
        Up to {MAX_RACERS} players get the same tiles. The highest score when time is up wins.
      </p>
    </HostForm>
  );
}
