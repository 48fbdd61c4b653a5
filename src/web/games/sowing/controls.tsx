// What the sowing games have beside the board: help on its controls, and the Counts button.
import type { VNode } from 'preact';
import { settings } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';

export const SOWING_CONTROLS =
  'Tap a pit, or press 1 to 6. Point at a hole, or hold a finger on it, to count its stones; Counts shows them all.';

export function CountsButton(): VNode {
  const { showCounts } = settings.value;
  return (
    <Button
      icon="counts"
      pressed={showCounts}
      onClick={() => settings.update({ showCounts: !showCounts })}
    >
      Counts
    </Button>
  );
}
