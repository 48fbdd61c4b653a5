// The form that starts a game for two. Every choice has a default, and is remembered.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import { opponentAt, opponentName } from '../../../core/two-player.js';
import { checkName } from '../../../scores/name.js';
import { localSeat, seatsAgainstComputer } from '../../../play/seat.js';
import { chosenRecord, type TwoPlayerView } from '../../games/two-player.js';
import { mayStart } from './starting.js';
import { go } from '../../platform/location.js';
import { LessonOffer, useLessonOffer } from '../play/lesson-offer.js';
import { settings } from '../../platform/storage/settings.js';
import { matchSession } from './session.js';
import { Button } from '../../ui/button.js';
import { Segments, Select, Switch, TextField } from '../../ui/fields.js';
import { Portrait } from './portrait.js';
import { RuleChoices, StartPicture } from './rule-choices.js';

/** The lesson under the form's rules, which leads back to the form. */
export const lessonFromForm = ({ kind }: TwoPlayerView): string =>
  hrefOf('/:game/learn', { game: kind.name, new: true });

/**
 * Choices that are not saved until Start. They outlive the form, so that a visit to the lesson
 * keeps them.
 */
const draft = signal<{ name?: string; secondName?: string; areRulesOpen?: boolean }>({});

function edit(changes: typeof draft.value): void {
  draft.value = { ...draft.value, ...changes };
}

function problemWith(name: string): string | undefined {
  const checked = checkName(name);
  return checked.ok || name.trim() === '' ? undefined : checked.error.message;
}

/** `onLeave` is called on the way to the ladder. */
function LevelChoice({ view, onLeave }: { view: TwoPlayerView; onLeave: () => void }): VNode {
  const { kind, choices } = view;
  const opponent = opponentAt(kind, choices.value.level)!;
  return (
    <div class="setup-opponent">
      <Portrait opponent={opponent} />
      <Select
        label="Computer level"
        value={opponent.level}
        options={kind.opponents.map((each, rung) => [
          each.level,
          `${rung + 1}. ${opponentName(each)}`,
        ])}
        onChange={(level) => choices.update({ level })}
      />
      <Button
        icon="ladder"
        href={hrefOf('/:game/ladder', { game: kind.name, new: true })}
        onClick={onLeave}
      >
        Ladder
      </Button>
      <p class="muted small" aria-live="polite">
        {opponent.style}
      </p>
    </div>
  );
}

/** Players, level, names and house rules, and Start. */
export function SetupForm({ view }: { view: TwoPlayerView }): VNode {
  const { kind, choices } = view;
  const session = matchSession(view);
  const { players, computerStarts } = settings.value;
  const { name, secondName, areRulesOpen } = { ...settings.value, ...draft.value };
  const setName = (name: string): void => edit({ name });
  const [isLessonOffered, withdrawLesson] = useLessonOffer(kind.name);
  const isSolo = players === 1;
  const defaultName = isSolo ? 'Player' : 'Player 1';

  const start = async (): Promise<void> => {
    if (problemWith(name) || (!isSolo && problemWith(secondName))) return;
    if (!(await mayStart(view))) return;
    settings.update(
      isSolo ? { name: name.trim() } : { name: name.trim(), secondName: secondName.trim() },
    );
    const first = name.trim() || defaultName;
    const seats = isSolo
      ? seatsAgainstComputer(first, choices.value.level, computerStarts)
      : [first, secondName.trim() || 'Player 2'].map(localSeat);
    session.start({ kind, origin: chosenRecord(view), seats });
    draft.value = {};
    go(hrefOf('/:game', { game: kind.name }), { replace: true });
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
      <StartPicture view={view} />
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
            <LevelChoice view={view} onLeave={keepName} />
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
          view={view}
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
          {session.game && (
            <Button href={hrefOf('/:game', { game: kind.name })}>Back to the game</Button>
          )}
          <Button kind="primary" icon="play" submit>
            Start
          </Button>
        </div>
      </form>
      {isLessonOffered && (
        <LessonOffer
          href={lessonFromForm(view)}
          text="New here? Learn in a minute"
          onDismiss={withdrawLesson}
        />
      )}
    </>
  );
}
