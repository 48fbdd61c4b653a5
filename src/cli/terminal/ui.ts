// What a game asks of the terminal, whether that is a full screen or plain lines.
import type { Result } from '../../core/result.js';
import { latinKeys, type Press } from './keys.js';
import type { Space } from './screen.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

export interface Command<Name extends string = string> {
  /** Also the word that gives it in plain text. */
  readonly name: Name;
  /** In lower case. In plain text they are words too. */
  readonly keys: readonly string[];
  /** The key and its purpose, as the foot of the screen lists them. Unlisted without one. */
  readonly legend?: readonly [key: string, purpose: string] | undefined;
  /** A quick second press would act on what the first brought, so it is ignored. */
  readonly isSingle?: boolean;
}

/** A command under its first key. With an empty purpose it is not listed. */
export function command<Name extends string>(
  name: Name,
  keys: string,
  purpose: string,
): Command<Name> {
  const [key = '', ...others] = keys.split(' ');
  const shown = { enter: legends.enterKey, escape: legends.escapeKey }[key] ?? key;
  return { name, keys: [key, ...others], legend: purpose ? [shown, purpose] : undefined };
}

/** The command that a key gives, on any layout. */
export function commandFor<Name extends string>(
  commands: readonly Command<Name>[],
  { key, isRepeat }: Press,
): Name | undefined {
  const found = commands.find(({ keys }) => keys.includes(latinKeys(key)));
  return found?.isSingle && isRepeat ? undefined : found?.name;
}

export interface Order<Name extends string> {
  /** Null for a key that means nothing on this page. */
  readonly name: Name | null;
  /** The key or word that gave it. */
  readonly key: string;
  /** In plain text, the rest of the line. */
  readonly argument: string;
}

/** What is on show. Its members are called afresh for every redraw. */
export interface Page<Name extends string = string> {
  /** Its picture also takes the lines that are kept for messages. */
  readonly isTall?: boolean;
  title(): string;
  /** The picture, for a full screen. */
  draw(space: Space): string[];
  /** The same facts as plain lines. */
  text(): string[];
  commands(): readonly Command<Name>[];
}

/** One line of a form: a choice if it has options, or else a text. */
export interface FormField {
  readonly key: string;
  readonly label: string;
  readonly options?: readonly { value: string; label: string; note?: string }[];
  readonly check?: (text: string) => Result<string>;
}

export type Answers = Readonly<Record<string, string>>;

/** A form whose fields may depend on its answers so far. */
export interface Form {
  readonly title: string;
  fields(answers: Answers): readonly FormField[];
}

export type Tone = 'plain' | 'good' | 'warning';

/** Everything that waits for the player throws `Quit` when they leave or the input ends. */
export interface Ui {
  readonly isPlain: boolean;
  /** Its lines come from a pipe or a file, whose writer cannot see what is asked. */
  readonly isScripted: boolean;
  /** Puts a page on the screen; in plain text, prints it. */
  show(page: Page): void;
  /** Redraws the page on the screen; in plain text, does nothing. */
  refresh(): void;
  /** Says something, which stays on the screen until something is said after the next key. */
  tell(message: string, tone?: Tone): void;
  clear(): void;
  read<Name extends string>(page: Page<Name>): Promise<Order<Name>>;
  /** Asks a question with a few answers. Null if the player backs out. */
  choose<Name extends string>(
    question: string,
    answers: readonly Command<Name>[],
  ): Promise<Name | null>;
  /** Asks for a text until `check` takes it. Null if the player backs out. */
  ask(
    question: string,
    initial: string,
    check: NonNullable<FormField['check']>,
  ): Promise<string | null>;
  /** Has a form filled in. Null if the player backs out. */
  fill(form: Form, initial: Answers): Promise<Answers | null>;
  close(): void;
}
