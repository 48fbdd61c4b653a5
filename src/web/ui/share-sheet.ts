// The system's share sheet.

/** `left` when the player closes it. Call it in the press itself, and only if `'share' in navigator`. */
export async function openShareSheet(data: ShareData): Promise<'shared' | 'left' | 'refused'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'left' : 'refused';
  }
}
