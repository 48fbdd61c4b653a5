// The form that invites a friend to a live game for two.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeClock, titleOf } from '../../../../online/summary.js';
import { chosenRecord, type TwoPlayerView } from '../../../games/two-player.js';
import { HostForm } from '../../invite/host-form.js';
import { RuleChoices, StartPicture } from '../../match/rule-choices.js';
import { Segments } from '../../../ui/fields.js';

const CLOCKS = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
];

export function InviteToMatch({ view }: { view: TwoPlayerView }): VNode {
  const [clock, setClock] = useState<(typeof CLOCKS)[number] | null>(null);
  const [first, setFirst] = useState<'me' | 'you' | 'random'>('random');
  const { game, rules, pie, randomStart } = chosenRecord(view);
  return (
    <HostForm
      title={titleOf({ game })}
      wanted={{ game, rules, first, clock, pie, randomStart }}
      picture={<StartPicture view={view} />}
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
      <RuleChoices view={view} />
    </HostForm>
  );
}
