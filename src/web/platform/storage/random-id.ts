// Random ids. `randomUUID` is missing from a page at a plain http:// address.

/** Twelve lower-case letters and digits. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}
