// The button that shows how many stones every hole has.
import type { VNode } from 'preact';
import { settings } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';

export const HOW_TO_COUNT =
  'Point at a hole, or hold a finger on it, to count its stones; Counts shows them all.';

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
