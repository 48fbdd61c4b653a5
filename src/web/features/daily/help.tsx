// How the daily challenges work.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DAILY_TERMS, DAILY_TOPICS } from '../../../play/daily/narration.js';
import { Button } from '../../ui/button.js';
import { HelpDialog } from '../../ui/help-dialog.js';

const TOPICS = [
  {
    title: 'Daily 2048',
    text: `${DAILY_TERMS} Swipe or press an arrow key to tilt the board; equal tiles merge, and add to your score.`,
  },
  {
    title: 'Daily puzzle',
    text: 'Find the one Mancala move that wins. The puzzles grow harder from Monday to Sunday.',
  },
  ...DAILY_TOPICS,
];

export function HelpButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button kind="quiet" icon="help" onClick={() => setOpen(true)}>
        How it works
      </Button>
      {isOpen && (
        <HelpDialog title="How it works" topics={TOPICS} onClose={close}>
          <Button kind="primary" onClick={close}>
            Got it
          </Button>
        </HelpDialog>
      )}
    </>
  );
}
