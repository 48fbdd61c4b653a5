// The form that starts a Mancala game. Every choice has a default, and is remembered.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { opponentAt, opponentName } from '../../../core/two-player.js';
import { LEVELS, type Level } from '../../../engines/mancala/service.js';
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import { OPPONENTS } from '../../../games/mancala/opponents.js';
import { completeRules, startPosition } from '../../../games/mancala/rules.js';
import { againstComputer, madeFair, twoPlayers } from '../../../session/mancala-save.js';
import { checkName } from '../../../scores/name.js';
import { go } from '../../platform/location.js';
import { BoardPicture } from '../../boards/mancala/picture.js';
import { LessonOffer, useLessonOffer } from '../../parts/lesson-offer.js';
import { mancalaSession as session } from '../../sessions/mancala.js';
import { settings } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';
import { Segments, Select, Switch, TextField } from '../../ui/fields.js';
import { mayStart } from '../../parts/mancala/may-start.js';
import { Portrait } from '../../parts/mancala/portrait.js';
import { RuleChoices } from '../../parts/mancala/rule-choices.js';

/** The lesson under the form's rules, which leads back to the form. */
export const LESSON_FROM_FORM = '#/mancala/learn?new';

/** What the settings do not hold until Start. It outlives the form, for a visit to the lesson. */
const draft = signal<{ name?: string; secondName?: string; areRulesOpen?: boolean }>({});

function edit(changes: typeof draft.value): void {
  draft.value = { ...draft.value, ...changes };
}

function problemWith(name: string): string | undefined {
  const checked = checkName(name);
  return checked.ok || name.trim() === '' ? undefined : checked.error.message;
}

/** `onLeave` is called on the way to the ladder. */
function LevelChoice({ level, onLeave }: { level: Level; onLeave: () => void }): VNode {
  return (
    <div class="setup-opponent">
      <Portrait opponent={opponentAt(MANCALA_KIND, level)!} />
      <Select
        label="Computer level"
        value={level}
        options={LEVELS.map((each, rung) => [
          each,
          `${rung + 1}. ${opponentName(opponentAt(MANCALA_KIND, each)!)}`,
        ])}
        onChange={(level) => settings.update({ level })}
      />
      <Button icon="ladder" href="#/mancala/ladder?new" onClick={onLeave}>
        Ladder
      </Button>
      <p class="muted small" aria-live="polite">
        {OPPONENTS[level].style}
      </p>
    </div>
  );
}

/** Players, level, names and house rules, and Start. */
export function SetupForm(): VNode {
  const { players, level, computerStarts } = settings.value;
  const rules = completeRules(settings.value.rules);
  const { name, secondName, areRulesOpen } = { ...settings.value, ...draft.value };
  const setName = (name: string): void => edit({ name });
  const [isLessonOffered, withdrawLesson] = useLessonOffer('mancala');
  const isSolo = players === 1;
  const defaultName = isSolo ? 'Player' : 'Player 1';

  const start = async (): Promise<void> => {
    if (problemWith(name) || (!isSolo && problemWith(secondName))) return;
    if (!(await mayStart())) return;
    settings.update(
      isSolo ? { name: name.trim() } : { name: name.trim(), secondName: secondName.trim() },
    );
    const names = { south: name.trim() || defaultName, north: secondName.trim() || 'Player 2' };
    const setup = isSolo
      ? againstComputer(names.south, level, rules, computerStarts)
      : twoPlayers(names.south, names.north, rules);
    session.start(madeFair(setup, settings.value));
    draft.value = {};
    go('#/mancala', { replace: true });
  };
  const keepName = (): void => {
    if (!problemWith(name)) settings.update({ name: name.trim() });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void start();
  };

  return (
    <>
      <BoardPicture class="setup-board" position={startPosition(rules)} />
      <form class="card setup-form" aria-label="New game" onSubmit={submit}>
        <Segments<1 | 2>
          label="Players"
          value={players}
          options={[
            [1, 'One player'],
            [2, 'Two players'],
          ]}
          onChange={(players) => settings.update({ players })}
        />
        {isSolo ? (
          <>
            <TextField
              label="Your name"
              placeholder={defaultName}
              value={name}
              error={problemWith(name)}
              onChange={setName}
            />
            <LevelChoice level={level} onLeave={keepName} />
          </>
        ) : (
          <div class="setup-names">
            <TextField
              label="First player"
              placeholder={defaultName}
              value={name}
              error={problemWith(name)}
              onChange={setName}
            />
            <TextField
              label="Second player"
              placeholder="Player 2"
              value={secondName}
              error={problemWith(secondName)}
              onChange={(secondName) => edit({ secondName })}
            />
          </div>
        )}
        <RuleChoices
          isOpen={areRulesOpen}
          onToggle={(areRulesOpen) => edit({ areRulesOpen })}
          more={isSolo && computerStarts && 'computer starts'}
        >
          {isSolo && (
            <Switch
              label="The computer starts"
              value={computerStarts}
              onChange={(computerStarts) => settings.update({ computerStarts })}
            />
          )}
        </RuleChoices>
        <div class="setup-start">
          {session.game && <Button href="#/mancala">Back to the game</Button>}
          <Button kind="primary" icon="play" submit>
            Start
          </Button>
        </div>
      </form>
      {isLessonOffered && (
        <LessonOffer
          href={LESSON_FROM_FORM}
          text="New here? Learn in a minute"
          onDismiss={withdrawLesson}
        />
      )}
    </>
  );
}
