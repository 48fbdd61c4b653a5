// The fields for the house rules.
import type { VNode } from 'preact';
import { LEFTOVER_LABELS, MODE_LABELS } from '../../../games/mancala/rules/rules-text.js';
import { LEFTOVERS, MODES, STONE_CHOICES, type Rules } from '../../../games/mancala/rules/rules.js';
import * as say from '../../../messages/compiled/mancala.js';
import { formatNumber } from '../../../messages/format.js';
import { Segments, Select, Switch } from '../../ui/fields.js';

interface HouseRulesProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
  /** Leaves out the stones a pit, which an edited position has no use for. */
  hideStones?: boolean;
}

export function HouseRules({ rules, onChange, hideStones }: HouseRulesProps): VNode {
  const change = (changes: Partial<Rules>): void => onChange({ ...rules, ...changes });
  return (
    <>
      {!hideStones && (
        <Segments<number>
          label={say.stonesLabel}
          value={rules.stones}
          options={STONE_CHOICES.map((stones) => [stones, formatNumber(stones)])}
          onChange={(stones) => change({ stones })}
        />
      )}
      <Segments
        label={say.modeLabel}
        value={rules.mode}
        options={MODES.map((mode) => [mode, MODE_LABELS[mode]])}
        onChange={(mode) => change({ mode })}
      />
      <Select
        label={say.leftoversLabel}
        value={rules.leftovers}
        options={LEFTOVERS.map((who) => [who, LEFTOVER_LABELS[who]])}
        onChange={(leftovers) => change({ leftovers })}
      />
      {rules.mode === 'capture' && (
        <Switch
          label={say.emptyStealLabel}
          value={rules.emptyCapture}
          onChange={(emptyCapture) => change({ emptyCapture })}
        />
      )}
    </>
  );
}
