// Puts a link to one of the app's routes on the clipboard.
import { notify } from './notices.js';

/**
 * Copies the address of a route such as `#/2048`. Without a clipboard, goes there instead.
 * Call it in the press itself: WebKit refuses once anything has been awaited.
 */
export async function copyLink(hash: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(new URL(hash, location.href).href);
    notify({ text: 'The link is copied.', topic: 'link' });
  } catch {
    location.replace(hash);
    notify({
      kind: 'warning',
      text: 'This browser does not allow copying. The link is in the address bar now.',
      topic: 'link',
    });
  }
}
