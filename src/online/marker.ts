// How the app learns, with no request, that its origin is a host, and where the API is.

/** The name of a `<meta>` tag that only a host puts in the app's page. */
export const HOST_MARKER = 'tiltsow-host';

export const API_PATH = '/api/v1';
