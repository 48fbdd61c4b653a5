// The games on a full screen: a title, a picture, messages and a list of keys, within 80×24.
import { printable } from '../../core/text.js';
import { FormPage, TextEntry } from './form-page.js';
import type { Input } from './input.js';
import { latinKeys, type Press } from './keys.js';
import { Screen, type Space } from './screen.js';
import { centred, clipped, packed, paint, STYLES, widthOf, wrapped } from './style.js';
import { command, commandFor } from './ui.js';
import type { Answers, Command, FormField, Form, Order, Page, Tone, Ui } from './ui.js';
import * as say from '../../messages/compiled/terminal.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

const MAX_WIDTH = 80;
const MESSAGE_LINES = 3;
/** Messages and the list of keys share these. */
const FOOT_LINES = 5;
/** A page that needs fewer rows still takes these, so that nothing jumps. */
const USUAL_ROWS = 24;
const GAP = '   ';
const WARNING_MS = 6000;
const BACK = command('back', 'escape', legends.back);

interface Message {
  readonly text: string;
  readonly tone: Tone;
}

/** A question that stands in for the page's messages and keys until it is answered. */
interface Question {
  readonly text: string;
  readonly commands: readonly Command[];
  readonly entry?: TextEntry;
}

function legendOf(commands: readonly Command[], width: number): string[] {
  const pieces = commands.flatMap(({ legend }) =>
    legend ? `${paint(legend[0], STYLES.accent)} ${paint(legend[1], STYLES.faint)}` : [],
  );
  const lines = packed(pieces, width, GAP);
  // The narrowest width that needs no more lines makes them equally long.
  for (let narrower = Math.floor(width / 2); lines.length > 1 && narrower < width; narrower += 4) {
    const even = packed(pieces, narrower, GAP);
    if (even.length === lines.length) return even;
  }
  return lines;
}

function atLeast(count: number, lines: readonly string[]): string[] {
  return [...lines, ...Array<string>(Math.max(0, count - lines.length)).fill('')];
}

function middled(lines: readonly string[], height: number): string[] {
  return atLeast(height, [...atLeast(Math.ceil((height - lines.length) / 2), []), ...lines]);
}

/** Reads single keys, and redraws whenever the page, the messages or the window change. */
export class ScreenUi implements Ui {
  readonly isPlain = false;
  readonly isScripted = false;
  private page: Page | null = null;
  private question: Question | null = null;
  private messages: Message[] = [];
  /** True when the player has pressed a key since the messages appeared. */
  private areMessagesRead = false;
  private readonly screen = new Screen((space) => this.compose(space));

  constructor(private readonly input: Input) {}

  show(page: Page): void {
    this.page = page;
    this.refresh();
  }

  refresh(): void {
    this.screen.refresh();
  }

  tell(text: string, tone: Tone = 'plain'): void {
    if (this.areMessagesRead) this.clear();
    const message = { text: printable(text), tone };
    this.messages = [...this.messages.slice(-FOOT_LINES), message];
    if (tone === 'warning') setTimeout(() => this.withdraw(message), WARNING_MS).unref();
    this.refresh();
  }

  clear(): void {
    this.messages = [];
    this.areMessagesRead = false;
    this.refresh();
  }

  async read<Name extends string>(page: Page<Name>): Promise<Order<Name>> {
    this.show(page);
    const press = await this.nextKey();
    const name = commandFor(page.commands(), press) ?? null;
    return { name, key: latinKeys(press.key), argument: '' };
  }

  choose<Name extends string>(
    text: string,
    answers: readonly Command<Name>[],
  ): Promise<Name | null> {
    return this.pose({ text, commands: [...answers, BACK] }, (press) => commandFor(answers, press));
  }

  ask(
    text: string,
    initial: string,
    check: NonNullable<FormField['check']>,
  ): Promise<string | null> {
    const entry = new TextEntry(initial);
    const question = {
      text: `${text}:`,
      entry,
      commands: [command('done', 'enter', legends.done), BACK],
    };
    return this.pose(question, ({ key }) => {
      entry.press(key);
      const answer = key === 'enter' ? check(entry.text) : undefined;
      if (answer?.ok === false) this.tell(answer.error.message, 'warning');
      return answer?.ok ? answer.value : undefined;
    });
  }

  async fill(form: Form, initial: Answers): Promise<Answers | null> {
    const page = new FormPage(form, initial);
    this.clear();
    for (;;) {
      this.show(page);
      const { key } = await this.nextKey();
      if (key === 'escape') return null;
      if (key !== 'enter') {
        page.press(key);
        continue;
      }
      const answers = page.submit();
      if (answers.ok) return answers.value;
      this.tell(answers.error.message, 'warning');
    }
  }

  close(): void {
    this.screen.close();
  }

  private async nextKey(): Promise<Press> {
    const press = await this.input.key();
    this.messages = this.messages.filter(({ tone }) => tone !== 'warning');
    this.areMessagesRead = true;
    this.refresh();
    return press;
  }

  private withdraw(message: Message): void {
    this.messages = this.messages.filter((other) => other !== message);
    this.refresh();
  }

  private async pose<T>(
    question: Question,
    answerTo: (press: Press) => T | undefined,
  ): Promise<T | null> {
    this.question = question;
    this.clear();
    try {
      for (;;) {
        const press = await this.nextKey();
        const answer = press.key === 'escape' ? null : answerTo(press);
        if (answer !== undefined) return answer;
      }
    } finally {
      this.question = null;
    }
  }

  /** The newest messages that fit, each whole if possible, and then the question. */
  private messageLines(width: number, height: number): string[] {
    const { question } = this;
    const asked = question ? wrapped(printable(question.text), width) : [];
    let lines = asked.map((line) => paint(line, STYLES.accent));
    if (question?.entry) {
      lines.push(`${lines.pop()} ${question.entry.draw(width - widthOf(asked.at(-1)!) - 1)}`);
    }
    for (const { text, tone } of this.messages.toReversed()) {
      const more = wrapped(text, width).map((line) => paint(line, STYLES[tone]));
      if (lines.length > 0 && lines.length + more.length > height) break;
      lines = [...more, ...lines];
    }
    return lines;
  }

  private compose({ width: columns, height: rows, hasColour }: Space): string[] {
    const { page } = this;
    if (!page) return [];
    const width = Math.min(columns, MAX_WIDTH) - 2;
    const legend = legendOf(this.question?.commands ?? page.commands(), width);
    const footHeight = page.isTall
      ? legend.length + 1
      : Math.max(FOOT_LINES, MESSAGE_LINES + legend.length);
    const height = rows - 1 - footHeight;
    const picture = page.draw({ width, height, hasColour });
    if (picture.length > height || picture.some((line) => widthOf(line) > width + 2)) {
      const advice = say.windowTooSmall;
      return middled(centred(wrapped(advice, columns), columns), rows);
    }
    const title = clipped(printable(page.title()), width - 10);
    const centre = (line: string): string[] => centred([line], width);
    // A long message takes lines from the legend, not from the board.
    const room = footHeight - legend.length;
    const foot = [...atLeast(room, this.messageLines(width, room)), ...legend];
    const lines = [
      ...centre(`${paint('tiltsow', STYLES.accent)}${title && paint(` · ${title}`, STYLES.faint)}`),
      ...middled(picture, Math.min(height, USUAL_ROWS - 1 - footHeight)),
      ...foot.flatMap(centre),
    ];
    const margin = ' '.repeat(Math.floor((columns - width) / 2));
    return middled(lines, rows).map((line) => (line.trim() === '' ? '' : margin + line));
  }
}
