// The Mancala screen: the set-up form until there is a game, then the board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Fairness, RuleText } from '../../../core/two-player.js';
import { explainRules } from '../../../games/mancala/rules-text.js';
import { completeRules } from '../../../games/mancala/rules.js';
import { mancalaVariant } from '../../../games/mancala/kind.js';
import { rulesOf } from '../../../session/mancala-save.js';
import { place } from '../../platform/location.js';
import { GameActions } from '../../parts/game-actions.js';
import { HOW_TO_COUNT } from '../../parts/mancala/counts-button.js';
import { mancalaSession as session } from '../../sessions/mancala.js';
import { useSession } from '../../sessions/use-session.js';
import { settings } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';
import { HelpDialog } from '../../ui/help-dialog.js';
import { Screen } from '../../ui/screen.js';
import { MancalaGame, tell } from './game.js';
import { LESSON_FROM_FORM, SetupForm } from './setup.js';
import '../../parts/mancala/table.css';

const controls = ({ pie }: Fairness): RuleText => ({
  title: 'Controls',
  text: `Tap a pit, or press 1 to 6. ${HOW_TO_COUNT} ${pie ? 'S swaps, ' : ''}U undoes, H gives a hint, and B has a screen reader read the board.`,
});

/** `#/mancala`; `#/mancala?new` shows the form although there is a game. */
export function MancalaScreen(): VNode {
  const [isHelpOpen, setHelpOpen] = useState(false);
  const version = useSession(session, tell);
  const game = place.value.params.has('new') ? null : session.game;
  const rules = game ? rulesOf(game) : completeRules(settings.value.rules);
  const fairness = game?.origin ?? settings.value;
  const scoresHref = `#/mancala/scores?variant=${encodeURIComponent(mancalaVariant(rules, fairness))}`;
  return (
    <Screen
      title="Mancala"
      layout={game ? 'fill' : 'page'}
      class={game ? 'play-mancala' : 'setup'}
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
          title="How to play"
          topics={[...explainRules(rules, fairness), controls(fairness)]}
          onClose={() => setHelpOpen(false)}
        >
          <Button kind="primary" href={game ? '#/mancala/learn' : LESSON_FROM_FORM}>
            Try it on the board
          </Button>
        </HelpDialog>
      )}
    </Screen>
  );
}
