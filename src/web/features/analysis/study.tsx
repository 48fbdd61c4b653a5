// The parts that the analysis boards and their editors share.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/analysis.js';
import * as common from '../../../messages/compiled/common.js';
import { hrefOf } from '../../../core/routes.js';
import { dismissRefusal } from '../../games/refusal.js';
import { Button, type Actions } from '../../ui/button.js';
import { HelpDialog } from '../../ui/help-dialog.js';
import { announce } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import './study.css';

export function useSpoken(sentence: string | undefined): void {
  useEffect(() => {
    if (sentence) announce(sentence);
  }, [sentence]);
}

interface StudyScreenProps {
  title: string;
  class: string;
  /** The text of the help dialog, by heading. */
  help: Readonly<Record<string, string>>;
  menu: Actions;
  children: ComponentChildren;
}

/** A screen for a board, a `study-panel`, a `study-bar` and a toolbar. */
export function StudyScreen({ title, class: name, help, menu, children }: StudyScreenProps): VNode {
  const [isHelpOpen, setHelpOpen] = useState(false);
  useEffect(() => dismissRefusal, []);
  return (
    <Screen
      title={title}
      layout="fill"
      class={`study ${name}`}
      back={{ href: hrefOf('/coach'), label: common.learn }}
      menu={[...menu, { label: say.howItWorks, icon: 'help', onClick: () => setHelpOpen(true) }]}
    >
      {children}
      {isHelpOpen && (
        <HelpDialog
          title={say.howItWorks}
          topics={Object.entries(help).map(([title, text]) => ({ title, text }))}
          onClose={() => setHelpOpen(false)}
        >
          <Button kind="primary" onClick={() => setHelpOpen(false)}>
            {say.gotIt}
          </Button>
        </HelpDialog>
      )}
    </Screen>
  );
}

interface StatusProps {
  title: string;
  badge?: string | undefined;
  busy?: boolean;
  children?: ComponentChildren;
}

export function Status({ title, badge, busy, children }: StatusProps): VNode {
  return (
    <div class="study-status">
      <div class="study-heading">
        <h2 tabIndex={-1}>{title}</h2>
        {badge && <span class={`badge ${busy ? 'busy' : ''}`}>{badge}</span>}
      </div>
      {children}
    </div>
  );
}

export interface BarButton {
  readonly name: string;
  readonly text: string;
  /** How much of its bar is filled, from 0 to 1. */
  readonly share: number;
  readonly isMarked: boolean;
  readonly tone?: 'bad' | 'level' | undefined;
  readonly onPick: () => void;
}

/** Buttons with a bar each, for screens with room for them. */
export function BarButtons({ label, rows }: { label: string; rows: readonly BarButton[] }): VNode {
  return (
    <div class="study-rows" role="group" aria-label={label}>
      {rows.map(({ name, text, share, isMarked, tone, onPick }, index) => (
        // By place, so that the focus stays when a pick brings other rows.
        <button key={index} type="button" class={isMarked ? 'marked' : ''} onClick={onPick}>
          <strong>{name}</strong>{' '}
          <span class={`study-meter ${tone ?? ''}`} style={{ '--share': share }} />{' '}
          <span>{text}</span>
        </button>
      ))}
    </div>
  );
}
