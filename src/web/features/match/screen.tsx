// The screen of a game for two: the set-up form until there is a game, then the board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { chosenRecord, type TwoPlayerView } from '../../games/two-player.js';
import { place } from '../../platform/location.js';
import { GameActions } from '../play/game-actions.js';
import { matchSession } from './session.js';
import { useSession } from '../play/use-session.js';
import { Button } from '../../ui/button.js';
import { HelpDialog } from '../../ui/help-dialog.js';
import { Screen } from '../../ui/screen.js';
import { MatchGame, announceUpdate } from './game.js';
import { lessonFromForm, SetupForm } from './setup.js';
import './table.css';

/** `#/GAME`; `#/GAME?new` shows the form although there is a game. */
export function MatchScreen({ view }: { view: TwoPlayerView }): VNode {
  const { kind } = view;
  const session = matchSession(view);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const version = useSession(session, (update) => announceUpdate(session, update));
  const game = place.value.params.has('new') ? null : session.game;
  const origin = game?.origin ?? chosenRecord(view);
  const scoresHref = hrefOf('/:game/scores', {
    game: kind.name,
    variant: kind.variants.of(origin),
  });
  const controls = {
    title: 'Controls',
    text: `${view.controls} ${origin.pie ? 'S swaps, ' : ''}U undoes, H gives a hint, and B has a screen reader read the board.`,
  };
  return (
    <Screen
      title={kind.title}
      layout={game ? 'fill' : 'page'}
      class={game ? 'play-match' : 'setup'}
      actions={
        <GameActions
          problem={session.problem}
          scoresHref={scoresHref}
          onHelp={() => setHelpOpen(true)}
        />
      }
    >
      {game ? <MatchGame view={view} game={game} version={version} /> : <SetupForm view={view} />}
      {isHelpOpen && (
        <HelpDialog
          title="How to play"
          topics={[...kind.narration.rules(origin), controls]}
          onClose={() => setHelpOpen(false)}
        >
          <Button
            kind="primary"
            href={game ? hrefOf('/:game/learn', { game: kind.name }) : lessonFromForm(view)}
          >
            Try it on the board
          </Button>
        </HelpDialog>
      )}
    </Screen>
  );
}
