// How the app finds `tiltsow serve`, and where it syncs with it.

/** The name of a `<meta>` tag that only the local server puts in the app's page. */
export const LOCAL_MARKER = 'tiltsow-local';

/** The high scores, and every profile's rows. The rows also have `/wait`. */
export const LOCAL_SYNC_PATHS = { scores: 'api/sync/scores', rows: 'api/sync/rows' } as const;

/** The parameter of the link that `tiltsow serve` opens, and of a sync, that has the account's key. */
export const LOCAL_KEY = 'key';

export function markedAsLocal(page: string): string {
  return page.replace('</head>', `<meta name="${LOCAL_MARKER}" />$&`);
}
