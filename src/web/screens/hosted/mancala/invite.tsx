// The form that invites a friend to live Mancala.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { completeRules, startPosition } from '../../../../games/mancala/rules.js';
import { describeClock } from '../../../../online/summary.js';
import { BoardPicture } from '../../../boards/sowing/picture.js';
import { MANCALA_VIEW } from '../../../games/mancala/view.js';
import { HostForm } from '../../../parts/friends/host-form.js';
import { RuleChoices } from '../../../parts/match/rule-choices.js';
import { settings } from '../../../platform/storage/settings.js';
import { Segments } from '../../../ui/fields.js';

const CLOCKS = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
];

export function InviteToMancala(): VNode {
  const [clock, setClock] = useState<(typeof CLOCKS)[number] | null>(null);
  const [first, setFirst] = useState<'me' | 'you' | 'random'>('random');
  const { pie, randomStart } = settings.value;
  const rules = completeRules(settings.value.rules);
  return (
    <HostForm
      title="Live Mancala"
      wanted={{ game: 'mancala', rules, first, clock, pie, randomStart }}
      picture={<BoardPicture class="setup-board" position={startPosition(rules)} />}
    >
      <Segments
        label="Who starts"
        value={first}
        options={[
          ['me', 'Me'],
          ['you', 'My friend'],
          ['random', 'By lot'],
        ]}
        onChange={setFirst}
      />
      <div class="setup-level">
        <Segments
          label="Clock"
          value={clock}
          options={[
            [null, 'None'],
            ...CLOCKS.map((each) => [each, `${each.seconds / 60} min`] as const),
          ]}
          onChange={setClock}
        />
        <p class="muted small" aria-live="polite">
          {clock ? `${describeClock(clock)}.` : 'The game can wait for days.'}
        </p>
      </div>
      <RuleChoices view={MANCALA_VIEW} />
    </HostForm>
  );
}
