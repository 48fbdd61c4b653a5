// The folded part of a form that starts Mancala: the house rules, and what makes a game fair.
import type { ComponentChildren, VNode } from 'preact';
import type { Fairness } from '../../../core/two-player.js';
import { FAIRNESS_NOTES, summariseRules } from '../../../games/mancala/rules-text.js';
import { completeRules } from '../../../games/mancala/rules.js';
import { settings } from '../../platform/storage/settings.js';
import { Switch } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { HouseRules } from './house-rules.js';
import '../setup.css';

const FAIRNESS_LABELS: Record<keyof Fairness, string> = {
  pie: 'Pie rule',
  randomStart: 'Random board',
};

interface RuleChoicesProps {
  /** Those on offer; by default, all. */
  fairness?: readonly (keyof Fairness)[];
  isOpen?: boolean | undefined;
  onToggle?: (isOpen: boolean) => void;
  /** Follows the summary, and tells of the children. */
  more?: string | false;
  children?: ComponentChildren;
}

/** Each choice goes to the settings at once. */
export function RuleChoices(props: RuleChoicesProps): VNode {
  const { fairness = ['pie', 'randomStart'], isOpen, onToggle, more, children } = props;
  const rules = completeRules(settings.value.rules);
  const chosen = Object.fromEntries(fairness.map((key) => [key, settings.value[key]]));
  return (
    <details
      class="setup-rules"
      open={isOpen}
      onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}
    >
      <summary>
        <Icon name="next" />
        <strong>House rules</strong>
        <span class="muted small">
          {summariseRules(rules, chosen)}
          {more && `, ${more}`}
        </span>
      </summary>
      <div class="setup-rule-fields">
        <HouseRules rules={rules} onChange={(rules) => settings.update({ rules })} />
        {children}
        {fairness.map((key) => (
          <div key={key}>
            <Switch
              label={FAIRNESS_LABELS[key]}
              value={settings.value[key]}
              onChange={(isOn) => settings.update({ [key]: isOn })}
            />
            <p class="muted small setup-note">{FAIRNESS_NOTES[key]}</p>
          </div>
        ))}
      </div>
    </details>
  );
}
