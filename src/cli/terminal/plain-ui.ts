// The games as plain lines of text, for pipes and screen readers.
import { fail, ok, type Result } from '../../core/result.js';
import { quote } from '../../core/text.js';
import { print } from '../io/output.js';
import { prompt, Quit, type Input } from './input.js';
import { latinKeys } from './keys.js';
import type { Answers, Command, FormField, Form, Order, Page, Ui } from './ui.js';
import * as say from '../../messages/compiled/terminal.js';

const CANCEL = 'cancel';

function find<Name extends string>(
  commands: readonly Command<Name>[],
  word: string,
): Command<Name> | undefined {
  return commands.find(({ name, keys }) => name === word || keys.includes(word));
}

/** The listed commands as words to type: `undo (u), hint (h)`. */
function listed(commands: readonly Command[]): string {
  const words = commands.flatMap(({ name, keys: [key = ''], legend }) => {
    if (!legend) return [];
    return key.length === 1 && key !== name ? `${name} (${key})` : name;
  });
  return words.join(', ');
}

function optionNamed(options: NonNullable<FormField['options']>, text: string): Result<string> {
  const matches = options.filter(({ value }) => value.startsWith(text.toLowerCase()));
  if (matches.length === 1) return ok(matches[0]!.value);
  return fail('no-option', say.typeOneOf({ words: options.map(({ value }) => value).join(', ') }));
}

export class PlainUi implements Ui {
  readonly isPlain = true;
  readonly isScripted = !process.stdin.isTTY;
  private lastListed = '';
  /** The moves still to come from a line such as `wasd`. A win or the end drops them. */
  private queued: string[] = [];

  constructor(private readonly input: Input) {}

  show(page: Page): void {
    for (const line of page.text()) print(line);
  }

  refresh(): void {}

  tell(message: string): void {
    print(message);
  }

  clear(): void {}

  async read<Name extends string>(page: Page<Name>): Promise<Order<Name>> {
    const commands = page.commands();
    const list = say.commands({ words: listed(commands) });
    // Hearing the same list after every move would be tiresome.
    if (list !== this.lastListed) {
      print((this.lastListed = list));
      this.queued = [];
    }
    for (;;) {
      const line = this.queued.shift() ?? (await prompt(this.input, '> ')).trim();
      const [word = ''] = line.split(/\s/, 1);
      const key = latinKeys(word);
      const known = find(commands, key);
      const run = /^(?:[wasd]{2,}|[wasd](?: [wasd])+)$/.test(latinKeys(line)) && line.match(/\S/g)!;
      if (run && !['w', 'a', 's', 'd'].some((letter) => !find(commands, letter))) this.queued = run;
      else if (known) return { name: known.name, key, argument: line.slice(word.length).trim() };
      else if (line === '') this.show(page);
      else print(`${say.notACommand({ line: quote(line) })} ${list}`);
    }
  }

  choose<Name extends string>(
    question: string,
    answers: readonly Command<Name>[],
  ): Promise<Name | null> {
    const words = listed(answers);
    return this.askUntil(`${question} ${say.typeAnswer({ words })} `, (text) => {
      const answer = find(answers, text.toLowerCase());
      if (!answer && /^q(?:uit)?$/i.test(text)) throw new Quit();
      return answer ? ok(answer.name) : fail('no-answer', say.typeOneOf({ words }));
    });
  }

  ask(
    question: string,
    initial: string,
    check: NonNullable<FormField['check']>,
  ): Promise<string | null> {
    const suggestion = initial === '' ? '' : ` [${initial}]`;
    return this.askUntil(`${question}${suggestion}: `, (text) => check(text || initial));
  }

  async fill(form: Form, initial: Answers): Promise<Answers | null> {
    print(`${form.title}. ${say.formHelp({ cancel: CANCEL })}`);
    let answers = initial;
    for (let index = 0; index < form.fields(answers).length; index++) {
      const { key, label, options, check = ok } = form.fields(answers)[index]!;
      const choices = options ? ` (${options.map(({ value }) => value).join(', ')})` : '';
      const answer = await this.ask(label + choices, answers[key] ?? '', (text) =>
        options ? optionNamed(options, text) : check(text),
      );
      if (answer === null) return null;
      answers = { ...answers, [key]: answer };
    }
    return answers;
  }

  close(): void {}

  private async askUntil<T>(
    question: string,
    read: (text: string) => Result<T>,
  ): Promise<T | null> {
    for (;;) {
      const text = (await prompt(this.input, question)).trim();
      if (text.toLowerCase() === CANCEL) return null;
      const answer = read(text);
      if (answer.ok) return answer.value;
      this.tell(answer.error.message);
    }
  }
}
