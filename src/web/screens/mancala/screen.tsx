// The Mancala screen: the set-up form until there is a game, then the board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { completeRules } from '../../../games/mancala/rules.js';
import { mancalaVariant } from '../../../games/mancala/kind.js';
import { place } from '../../platform/location.js';
import { GameActions } from '../../parts/game-actions.js';
import { mancalaSession as session } from '../../sessions/mancala.js';
import { useSession } from '../../sessions/use-session.js';
import { settings } from '../../platform/storage/settings.js';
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
