// Reading a sentence as a claim: a pattern, and a test of what its words say.

/** The test is given the pattern's groups, with an empty text for one that is absent. */
export type Claim<Scene> = readonly [RegExp, (scene: Scene, ...words: string[]) => void];

export class Untrue extends Error {}

export function must(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Untrue(otherwise);
}

/** `said` may be a number as it is written, such as `1,024`. */
export function mustBe(what: string, said: string | number, truth: string | number): void {
  const read = typeof truth === 'number' ? Number(String(said).replaceAll(',', '')) : said;
  must(read === truth, `${what} is ${truth}, not ${said}`);
}

/** Throws unless the text is one of the claims, and true. */
export function verify<Scene>(text: string, claims: readonly Claim<Scene>[], scene: Scene): void {
  for (const [pattern, test] of claims) {
    const match = pattern.exec(text);
    if (match?.[0] === text) return test(scene, ...match.slice(1).map((word) => word ?? ''));
  }
  throw new Untrue(`"${text}" is not recognised`);
}
