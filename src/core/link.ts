// Finding a link in a message, without the punctuation around it.

/** A link without the punctuation that a sentence put after it. No link of tiltsow's ends in any. */
export function trimLink(link: string): string {
  return link.replace(/[.,;:!?)\]>"'”’…]{1,8}$/, '');
}

/** The path and query of the first link in a text, such as `/review` and `game=abc`. */
export function routeIn(text: string): { path: string; query: string } | undefined {
  const [, path, query] = /#(\/[\w/]+)\?(\S*)/.exec(text) ?? [];
  return path === undefined ? undefined : { path, query: trimLink(query!) };
}
