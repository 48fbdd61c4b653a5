// A dialog of short explanations, each under its heading.
import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from './dialog.js';

interface HelpDialogProps {
  title: string;
  topics: readonly { readonly title: string; readonly text: string }[];
  onClose: () => void;
  /** The button that leads on. */
  children: ComponentChildren;
}

export function HelpDialog({ title, topics, onClose, children }: HelpDialogProps): VNode {
  return (
    <Dialog title={title} wide onClose={onClose}>
      <dl class="help-topics">
        {topics.map((topic) => (
          <div key={topic.title}>
            <dt>{topic.title}</dt>
            <dd>{topic.text}</dd>
          </div>
        ))}
      </dl>
      <div class="row end">{children}</div>
    </Dialog>
  );
}
