// Tests each statement as a claim, and keeps count of what was checked and what was false.
import {
  inWords,
  type Catalogue,
  type ParamsOf,
  type Said,
  type Statement,
} from '../../src/coach/review/statement.js';

/** By a message's id, the test of its parameters. A message without one may not be said there. */
export type Claims<Messages extends Catalogue, Scene> = {
  readonly [Id in keyof Messages]?: (scene: Scene, params: ParamsOf<Messages[Id]>) => void;
};

type AnyClaims<Scene> = Readonly<Record<string, (scene: Scene, params: never) => void>>;

class Untrue extends Error {}

export function must(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Untrue(otherwise);
}

export function mustBe<Value>(what: string, said: Value, truth: Value): void {
  must(said === truth, `${what} is ${String(truth)}, not ${String(said)}`);
}

/** None, if it was worded elsewhere. */
export function statementsIn(said: Said | undefined): readonly Statement[] {
  return typeof said === 'object' ? said : [];
}

/** The first statement with one of the ids. */
export function find(said: Said | undefined, ...ids: string[]): Statement | undefined {
  return statementsIn(said).find(({ id }) => ids.includes(id));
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

  /** Counts a key mistake that has been read, with the statement that gives its reason, if one does. */
  countKey(reason: Statement | undefined): void {
    const isFalse = ({ where, statement }: Falsehood): boolean =>
      where === this.where && statement === inWords([reason!]);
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

  /** Checks each statement. Words that came without their data cannot be checked, so they fail. */
  read<Scene>(said: Said | undefined, claims: AnyClaims<Scene>, scene: Scene): void {
    if (typeof said === 'string') this.check(said, () => must(false, 'it is not recognised'));
    for (const statement of statementsIn(said))
      this.check(inWords([statement]), () => {
        const test = claims[statement.id];
        must(test, `"${statement.id}" is not recognised`);
        test(scene, statement.params as never);
      });
  }
}
