// Random ids. `randomUUID` is missing from a page at a plain http:// address.

/** Fourteen lower-case letters and digits. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(14));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}
