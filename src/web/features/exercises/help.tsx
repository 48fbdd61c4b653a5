// "How it works", for the menu of an exercise or a daily challenge.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/exercise.js';
import { Button, type Action } from '../../ui/button.js';
import { HelpDialog } from '../../ui/help-dialog.js';

export type HelpTopics = readonly { readonly title: string; readonly text: string }[];

/** A menu's item for the help, and its dialog while that is open. */
export function useHelp(topics: HelpTopics): [item: Action, dialog: VNode | false] {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return [
    { label: say.howItWorks, icon: 'help', onClick: () => setOpen(true) },
    isOpen && (
      <HelpDialog title={say.howItWorks} topics={topics} onClose={close}>
        <Button kind="primary" onClick={close}>
          {say.gotIt}
        </Button>
      </HelpDialog>
    ),
  ];
}
