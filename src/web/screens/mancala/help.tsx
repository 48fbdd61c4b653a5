// How to play Mancala under the rules in force.
import type { VNode } from 'preact';
import { explainRules } from '../../../games/mancala/rules-text.js';
import type { Rules } from '../../../games/mancala/rules.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';

interface HelpDialogProps {
  rules: Rules;
  lessonHref: string;
  onClose: () => void;
}

/** The rules in words, and the way to the lesson. */
export function HelpDialog({ rules, lessonHref, onClose }: HelpDialogProps): VNode {
  const controls = {
    title: 'Controls',
    text: 'Tap a pit, or press 1 to 6. Point at a hole, or hold a finger on it, to count its stones. U undoes, H gives a hint, and B has a screen reader read the board.',
  };
  return (
    <Dialog title="How to play" wide onClose={onClose}>
      <dl class="rules-text">
        {[...explainRules(rules), controls].map(({ title, text }) => (
          <div key={title}>
            <dt>
              <strong>{title}</strong>
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div class="row end">
        <Button kind="primary" href={lessonHref}>
          Try it on the board
        </Button>
      </div>
    </Dialog>
  );
}
