// The name that the page and the service worker agree on.

/** The cache that holds the 2048 weights once they have been used. */
export const ENGINE_CACHE = 'tiltsow-engines';
