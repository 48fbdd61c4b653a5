// Sends the built app's files, under a policy that lets it load and run nothing else.
import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { FailureError } from '../core/result.js';

/** The content security policy. It has no `frame-ancestors`, which a meta tag cannot carry. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const HASHED_FILE = /^\/assets\/[^/]+-[\w-]{8}\.\w+$/;

/** For every answer of a server whose pages are under this content policy. */
export function safetyHeaders(policy: string): Map<string, string> {
  return new Map([
    ['content-security-policy', `${policy}; frame-ancestors 'none'`],
    ['cross-origin-resource-policy', 'same-origin'],
    ['referrer-policy', 'no-referrer'],
    ['x-content-type-options', 'nosniff'],
  ]);
}

/** The listener throws a `FailureError` for a request that no file answers. */
export function filesIn(folder: string): RequestListener {
  const files = sirv(folder, {
    // Looks at the disk for each request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, path) {
      if (HASHED_FILE.test(path))
        response.setHeader('cache-control', 'max-age=31536000, immutable');
    },
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('allow', 'GET, HEAD');
      throw new FailureError({ code: 'wrong-method', message: 'Files can only be read.' });
    }
    // The app needs no ranges, and sirv throws on a backward one.
    delete request.headers.range;
    files(request, response, () => {
      throw new FailureError({ code: 'not-found', message: 'There is no such file.' });
    });
  };
}
