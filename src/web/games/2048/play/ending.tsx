// The card for the win and for the end of a 2048 game.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hrefOf } from '../../../../core/routes.js';
import { describeEnding2048, whyNotRecorded } from '../../../../games/2048/play/narration.js';
import { isNewWin, phaseOf, type Play2048 } from '../../../../games/2048/play/save.js';
import { keptIdOf } from '../../../../games/2048/play/result.js';
import * as board from '../../../../messages/compiled/board-2048.js';
import * as say from '../../../../messages/compiled/extras-2048.js';
import { session2048 as session } from './session.js';
import { Figures } from '../table/figures.js';
import { Ending } from '../../../features/play/ending.js';
import { rankRibbon, useRank } from '../../../features/play/use-rank.js';
import { settings } from '../../../platform/storage/settings.js';
import { useEveryChange } from '../../../features/play/use-session.js';
import { Button, type Action, type Actions } from '../../../ui/button.js';
import { isDialogOpen, thenFocusBoard } from '../../../ui/keys.js';
import { undoMove } from './actions.js';
import { NameField } from './name-field.js';
import { isNameEdited, keepTypedName } from './score-name.js';

function NameForm(): VNode {
  useEveryChange(session);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    // A capital begins a name. Small letters may be the last of a run of tilts.
    const beginName = (event: KeyboardEvent): void => {
      const { shiftKey, ctrlKey, metaKey, key, target } = event;
      const field = form.current!.querySelector('input')!;
      if (!shiftKey || ctrlKey || metaKey || !/^\p{Lu}$/u.test(key) || target === field) return;
      if (isDialogOpen()) return;
      // Otherwise the board would take the key for a tilt or a hint.
      event.stopPropagation();
      field.focus();
      field.select();
    };
    window.addEventListener('keydown', beginName, { capture: true });
    window.addEventListener('pagehide', keepTypedName);
    return () => {
      window.removeEventListener('keydown', beginName, { capture: true });
      window.removeEventListener('pagehide', keepTypedName);
      keepTypedName();
    };
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    // The button is about to be removed. The heading takes the focus, where no key does harm.
    if (keepTypedName()) form.current!.closest('.ending')!.querySelector('h2')!.focus();
  };
  return (
    <form ref={form} class="score-name" onSubmit={submit}>
      <NameField />
      {isNameEdited() ? (
        <Button submit>{say.save}</Button>
      ) : (
        <p class="muted">{session.areScoresStored ? say.saved : say.saving}</p>
      )}
    </form>
  );
}

function stepsAfter(game: Play2048): { next: Action; others: Actions } {
  if (phaseOf(game) === 'won') {
    return {
      next: { label: say.keepGoing, onClick: thenFocusBoard(() => session.keepGoing()) },
      others: [{ label: say.stopHere, onClick: () => session.stop() }],
    };
  }
  const linkTo = (route: '/review' | '/2048/challenge', label: string): Action => ({
    label,
    href: hrefOf(route, { game: keptIdOf(game) }),
    onClick: keepTypedName,
  });
  return {
    next: {
      label: board.playAgain,
      onClick: thenFocusBoard(() => keepTypedName() && session.start()),
    },
    others: [
      linkTo('/review', say.review),
      game.ranked && linkTo('/2048/challenge', say.challenge),
      game.timeline.moves !== '' && { label: board.undo, onClick: undoMove },
    ],
  };
}

export function Ending2048({ game }: { game: Play2048 }): VNode | null {
  const { standing } = session;
  const entry = standing.kind === 'recorded' ? standing.entry : undefined;
  const place = useRank({ game: '2048', variant: entry?.variant }, entry?.id);
  const ending = describeEnding2048(game);
  if (ending === null) return null;
  const unrecorded = whyNotRecorded(standing);
  return (
    <Ending
      title={ending.title}
      summary={<p>{ending.detail}</p>}
      ribbon={rankRibbon(place)}
      celebrates={Boolean(place?.record) || (isNewWin(game) && !game.autoplayed)}
      {...stepsAfter(game)}
    >
      <Figures game={game} besideTimer={settings.value.timer} />
      {phaseOf(game) !== 'won' && (unrecorded ? <p class="muted">{unrecorded}</p> : <NameForm />)}
    </Ending>
  );
}
