// What a player is told of a file that cannot be read. Programmers get the failure's own message.
import * as say from '../messages/compiled/unreadable.js';
import type { Failure } from './result.js';
import { quote } from './text.js';

export function describeUnreadable(what: 'game' | 'backup', { message, params }: Failure): string {
  const { fault, field, format } = params ?? {};
  if (fault === 'newer') return say.newer({ what, format: Number(format) });
  if (fault === 'cut') return say.cut({ what });
  if (fault !== 'shape') return message;
  return field ? say.damagedAt({ what, field: quote(String(field)) }) : say.damaged({ what });
}
