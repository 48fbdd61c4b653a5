// Asking to be told of your turn while the app is closed.
import * as say from '../../../messages/compiled/push.js';
import { describeRefusal } from '../../../online/refusal-text.js';
import { pushState, turnPushOff, turnPushOn } from '../../platform/push.js';
import type { Action } from '../../ui/button.js';
import { notify } from '../../ui/notices.js';
import { isExplained, markExplained } from '../play/explained.js';

/** The offer is made once, whatever the game. */
const ANY_GAME = 'friends';

const PROBLEMS: Readonly<Record<string, string>> = {
  denied: say.denied,
  'no-service': say.noService,
};

async function turnPush(isOn: boolean): Promise<void> {
  markExplained(ANY_GAME, 'push');
  const done = await (isOn ? turnPushOn() : turnPushOff());
  if (done.ok) return notify({ text: isOn ? say.isOn : say.isOff, topic: 'push' });
  const text = PROBLEMS[done.error.code] ?? describeRefusal(done.error);
  notify({ kind: 'warning', text, topic: 'push' });
}

/** A menu's switch. False where there are no notifications. */
export function pushItem(): Action | false {
  if (pushState.value === 'unavailable') return false;
  const pressed = pushState.value === 'on';
  return { label: say.tellMe, icon: 'bell', pressed, onClick: () => void turnPush(!pressed) };
}

/** The question for a player who waits, and its answers. Undefined once it has been answered. */
export function pushOffer(): { text: string; answers: [yes: Action, no: Action] } | undefined {
  if (pushState.value !== 'off' || Notification.permission === 'denied') return undefined;
  if (isExplained(ANY_GAME, 'push')) return undefined;
  return {
    text: say.offer,
    answers: [
      { label: say.yes, icon: 'bell', onClick: () => void turnPush(true) },
      { label: say.no, icon: 'close', onClick: () => markExplained(ANY_GAME, 'push') },
    ],
  };
}
