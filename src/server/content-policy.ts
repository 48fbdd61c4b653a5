// What the app may load and run: its own files, and nothing else.

/** The content security policy. It has no `frame-ancestors`, which a meta tag cannot carry. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
