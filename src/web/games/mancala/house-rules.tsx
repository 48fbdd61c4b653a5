// The fields for the house rules.
import type { VNode } from 'preact';
import { capitalised } from '../../../core/text.js';
import { LEFTOVER_LABELS } from '../../../games/mancala/rules/rules-text.js';
import { LEFTOVERS, MODES, STONE_CHOICES, type Rules } from '../../../games/mancala/rules/rules.js';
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
          label="Stones a pit"
          value={rules.stones}
          options={STONE_CHOICES.map((stones) => [stones, String(stones)])}
          onChange={(stones) => change({ stones })}
        />
      )}
      <Segments
        label="Mode"
        value={rules.mode}
        options={MODES.map((mode) => [mode, capitalised(mode)])}
        onChange={(mode) => change({ mode })}
      />
      <Select
        label="Leftover stones"
        value={rules.leftovers}
        options={LEFTOVERS.map((who) => [who, LEFTOVER_LABELS[who]])}
        onChange={(leftovers) => change({ leftovers })}
      />
      {rules.mode === 'capture' && (
        <Switch
          label="Steal when the opposite pit is empty"
          value={rules.emptyCapture}
          onChange={(emptyCapture) => change({ emptyCapture })}
        />
      )}
    </>
  );
}
