// What the sowing games have in their menu.
import * as say from '../../../messages/compiled/sowing.js';
import { settings } from '../../platform/storage/settings.js';
import type { Action } from '../../ui/button.js';

export function countsItem(): Action {
  const { showCounts } = settings.value;
  return {
    label: say.counts,
    icon: 'counts',
    pressed: showCounts,
    onClick: () => settings.update({ showCounts: !showCounts }),
  };
}
