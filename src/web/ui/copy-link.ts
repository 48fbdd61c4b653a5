// Puts text, or a link to one of the app's routes, on the clipboard.
import { notify } from './notices.js';

/** The only way at a plain http:// address, which has no `navigator.clipboard`. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = document.createElement('textarea');
  Object.assign(field, { value: text, readOnly: true, className: 'visually-hidden' });
  field.style.position = 'fixed';
  // All outside a modal dialog is inert.
  (focused?.closest('dialog') ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  // oxlint-disable-next-line typescript/no-deprecated
  const isCopied = document.execCommand('copy');
  field.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** False if the browser refuses. Call it in the press itself: WebKit does once anything has been awaited. */
export async function copyText(text: string): Promise<boolean> {
  if (!isSecureContext) return copyBySelection(text);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies the address of a route such as `#/2048`. Where that is refused, goes there instead. */
export async function copyLink(hash: string): Promise<void> {
  if (await copyText(new URL(hash, location.href).href))
    return notify({ text: 'The link is copied.', topic: 'link' });
  location.replace(hash);
  notify({
    kind: 'warning',
    text: 'This browser does not allow copying. The link is in the address bar now.',
    topic: 'link',
  });
}
