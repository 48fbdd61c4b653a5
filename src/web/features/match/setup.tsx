// The one place to choose an opponent: the computer, someone here, or someone far away.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/match-setup.js';
import { STORED_NAMES } from '../../../play/player-name.js';
import { localSeat, seatsAgainstComputer } from '../../../play/seat.js';
import { chosenRecord, type TwoPlayerView } from '../../games/two-player.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { go } from '../../platform/location.js';
import { settings } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';
import { Segments, Switch } from '../../ui/fields.js';
import { Screen } from '../../ui/screen.js';
import { helpItem, scoresItem, unsavedWarning } from '../play/game-menu.js';
import { CharacterChoice } from './character-choice.js';
import { namesFrom, PlayersHere, problemWith, type TypedNames } from './players-here.js';
import { RuleChoices, StartPicture } from './rule-choices.js';
import { RulesDialog } from './rules-dialog.js';
import { matchSession } from './session.js';
import { mayStart } from './starting.js';

type Against = 'computer' | 'here' | 'far';

/** Choices that are not saved until Start. They outlive the form, so that a visit to the lesson keeps them. */
const draft = signal<Partial<TypedNames> & { areRulesOpen?: boolean }>({});

function edit(changes: typeof draft.value): void {
  draft.value = { ...draft.value, ...changes };
}

async function start(view: TwoPlayerView, isSolo: boolean): Promise<void> {
  const { kind, choices } = view;
  const typed = { ...settings.value, ...namesFrom(draft.value) };
  const [name, secondName] = [typed.name.trim(), typed.secondName.trim()];
  if (problemWith(name) || (!isSolo && problemWith(secondName))) return;
  if (!(await mayStart(view))) return;
  settings.update(isSolo ? { name } : { name, secondName });
  const seats = isSolo
    ? seatsAgainstComputer(name || STORED_NAMES.alone, choices.value.level, typed.computerStarts)
    : [name || STORED_NAMES.first, secondName || STORED_NAMES.second].map(localSeat);
  matchSession(view).start({ kind, origin: chosenRecord(view), seats });
  draft.value = {};
  go(hrefOf('/:game', { game: kind.name }), { replace: true });
}

function OnThisDevice({ view, isSolo }: { view: TwoPlayerView; isSolo: boolean }): VNode {
  const { kind } = view;
  const { computerStarts, areRulesOpen } = { ...settings.value, ...draft.value };
  const isStandard = kind.variants.of(chosenRecord(view)) === kind.variants.standard;
  return (
    <>
      {isSolo && <CharacterChoice view={view} />}
      <PlayersHere isSolo={isSolo} names={namesFrom(draft.value)} onChange={edit} />
      <RuleChoices
        view={view}
        isOpen={areRulesOpen}
        onToggle={(areRulesOpen) => edit({ areRulesOpen })}
        more={isSolo && computerStarts && say.computerStartsBrief}
      >
        {isSolo && (
          <Switch
            label={say.computerStarts}
            value={computerStarts}
            onChange={(computerStarts) => settings.update({ computerStarts })}
          />
        )}
      </RuleChoices>
      {isSolo && !isStandard && <p class="muted small wide">{say.notOnLadder}</p>}
      <div class="setup-start">
        {matchSession(view).inProgress && (
          <Button href={hrefOf('/:game', { game: kind.name })}>{say.backToGame}</Button>
        )}
        <Button kind="primary" icon="play" submit>
          {say.start}
        </Button>
      </div>
    </>
  );
}

function FarAway({ game }: { game: string }): VNode {
  return (
    <>
      <p class="wide">{IS_HOST ? say.farLive : say.farByLink}</p>
      <div class="setup-start">
        <Button
          kind="primary"
          icon="friends"
          href={hrefOf(IS_HOST ? '/:game/live' : '/:game/by-link', { game })}
        >
          {say.invite}
        </Button>
      </div>
    </>
  );
}

/** Every choice has a default, and is remembered. */
export function SetupScreen({ view }: { view: TwoPlayerView }): VNode {
  const { kind } = view;
  const game = kind.name;
  const [isFar, setFar] = useState(false);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const isSolo = settings.value.players === 1;
  const origin = chosenRecord(view);
  const choose = (against: Against): void => {
    setFar(against === 'far');
    if (against !== 'far') settings.update({ players: against === 'computer' ? 1 : 2 });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isFar) void start(view, isSolo);
  };
  const keepName = (): void => {
    const { name } = draft.value;
    if (name !== undefined && !problemWith(name)) settings.update({ name: name.trim() });
  };
  return (
    <Screen
      title={kind.title}
      class="setup choose-opponent"
      warning={unsavedWarning(matchSession(view).problem)}
      menu={[
        {
          label: say.ladder,
          icon: 'ladder',
          href: hrefOf('/:game/ladder', { game, new: true }),
          onClick: keepName,
        },
        scoresItem(hrefOf('/:game/scores', { game, variant: kind.variants.of(origin) })),
        helpItem(() => setHelpOpen(true)),
      ]}
    >
      <StartPicture view={view} />
      <form class="card setup-form" aria-label={say.newGame} onSubmit={submit}>
        <div class="wide setup-against">
          <Segments<Against>
            label={say.against}
            value={isFar ? 'far' : isSolo ? 'computer' : 'here'}
            options={[
              ['computer', say.computer],
              ['here', say.here],
              ['far', say.far],
            ]}
            onChange={choose}
          />
        </div>
        {isFar ? <FarAway game={game} /> : <OnThisDevice view={view} isSolo={isSolo} />}
      </form>
      {isHelpOpen && (
        <RulesDialog
          view={view}
          origin={origin}
          action={{ label: say.tryLesson, href: hrefOf('/:game/learn', { game, new: true }) }}
          onClose={() => setHelpOpen(false)}
        />
      )}
    </Screen>
  );
}
