// Ids that follow from content, so that the same content is recognised when it comes again.

function mix(hash: number, code: number, multiplier: number): number {
  const product = Math.imul(hash ^ code, multiplier);
  return product ^ (product >>> 15);
}

/** 64 bits of a text, as 16 hex digits. Stored ids depend on it, so it must never change. */
export function digest(text: string): string {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  for (let index = 0; index < text.length; index++) {
    high = mix(high, text.charCodeAt(index), 0x9e3779b1);
    low = mix(low, high, 0x85ebca6b);
  }
  high = mix(high, low, 0xc2b2ae35);
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
