// Sharing text or a link to one of the app's routes, by the clipboard or the system's share sheet.
import copy from 'copy-to-clipboard';
import * as say from '../../messages/compiled/copy-link.js';
import { notify } from './notices.js';

/**
 * False if the browser refuses. Call it directly in the press's handler: WebKit refuses after any
 * `await`.
 */
export const copyText: (text: string) => Promise<boolean> = copy;

/** Copies the address of a route such as `#/2048`. Where that is refused, goes there instead. */
export async function copyLink(hash: string): Promise<void> {
  if (await copyText(new URL(hash, location.href).href))
    return notify({ text: say.copied, topic: 'link' });
  location.replace(hash);
  notify({ kind: 'warning', text: say.cannotCopy, topic: 'link' });
}

/** `left` when the player closes it. Call it in the press itself, and only if `'share' in navigator`. */
export async function openShareSheet(data: ShareData): Promise<'shared' | 'left' | 'refused'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'left' : 'refused';
  }
}
