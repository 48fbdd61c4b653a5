// Reads each sentence as a claim, tests it, and keeps count of what was checked and what was false.

/** The test is given the pattern's groups, with an empty text for one that is absent. */
export type Claim<Scene> = readonly [RegExp, (scene: Scene, ...words: string[]) => void];

class Untrue extends Error {}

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

export interface Falsehood {
  /** The move and the position before it. */
  readonly where: string;
  readonly statement: string;
  readonly why: string;
}

export class Audit {
  statements = 0;
  keyMistakes = 0;
  /** The key mistakes that are given a true reason. */
  reasoned = 0;
  readonly falsehoods: Falsehood[] = [];
  /** What is being read now. */
  where = '';

  /** Counts a key mistake that has been read, with the sentence that gives its reason, if one does. */
  countKey(reason: string | undefined): void {
    const isFalse = ({ where, statement }: Falsehood): boolean =>
      where === this.where && statement === reason;
    this.keyMistakes++;
    if (reason && !this.falsehoods.some(isFalse)) this.reasoned++;
  }

  /** The result of the test, unless the statement is false. */
  check<Result>(statement: string, test: () => Result): Result | undefined {
    this.statements++;
    try {
      return test();
    } catch (error) {
      if (!(error instanceof Untrue)) throw error;
      this.falsehoods.push({ where: this.where, statement, why: error.message });
      return undefined;
    }
  }

  /** Checks each sentence of a text. */
  read<Scene>(text: string, claims: readonly Claim<Scene>[], scene: Scene): void {
    for (const sentence of text.split(/(?<=[.!]) /))
      this.check(sentence, () => verify(sentence, claims, scene));
  }
}
