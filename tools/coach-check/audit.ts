// The count of what was checked, and the list of what was false.
import { Untrue, verify, type Claim } from './claims.js';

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
