// The Mancala screen: the set-up form until there is a game, then the board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { completeRules } from '../../../games/mancala/rules.js';
import { mancalaVariant } from '../../../scores/variant.js';
import { place } from '../../app/location.js';
import { GameActions } from '../../play/game-actions.js';
import { mancalaSession as session } from '../../play/mancala.js';
import { useSession } from '../../play/use-session.js';
import { settings } from '../../storage/settings.js';
import { Screen } from '../../ui/screen.js';
import { MancalaGame, tell } from './game.js';
import { HelpDialog } from './help.js';
import { LESSON_FROM_FORM, SetupForm } from './setup.js';
import './screen.css';

/** `#/mancala`; `#/mancala?new` shows the form although there is a game. */
export function MancalaScreen(): VNode {
  const [isHelpOpen, setHelpOpen] = useState(false);
  const version = useSession(session, tell);
  const game = place.value.params.has('new') ? null : session.game;
  const rules = game?.setup.rules ?? completeRules(settings.value.rules);
  const scoresHref = `#/mancala/scores?variant=${encodeURIComponent(mancalaVariant(rules))}`;
  return (
    <Screen
      title="Mancala"
      layout={game ? 'fill' : 'page'}
      class={game ? 'play-mancala' : 'setup-mancala'}
      actions={
        <GameActions
          problem={session.problem}
          scoresHref={scoresHref}
          onHelp={() => setHelpOpen(true)}
        />
      }
    >
      {game ? <MancalaGame game={game} version={version} /> : <SetupForm />}
      {isHelpOpen && (
        <HelpDialog
          rules={rules}
          lessonHref={game ? '#/mancala/learn' : LESSON_FROM_FORM}
          onClose={() => setHelpOpen(false)}
        />
      )}
    </Screen>
  );
}
