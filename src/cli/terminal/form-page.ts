// A form on the full screen: a line a field, changed with the arrow keys or by typing.
import { ok, type Result } from '../../core/result.js';
import { latinKeys } from './keys.js';
import type { Space } from './screen.js';
import { centred, clipped, packed, padded, paint, STYLES } from './style.js';
import { command, type Answers, type Command, type FormField, type Form, type Page } from './ui.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

const LABEL_WIDTH = 22;
const FORM_WIDTH = 76;
/** Far past any limit on names, so that the check and not the keyboard names the limit. */
const MAX_TYPED = 400;

function withoutLastCharacter(text: string): string {
  return text.slice(0, new Intl.Segmenter().segment(text).containing(text.length - 1)?.index);
}

/** A text being typed. The first character typed replaces a suggestion. */
export class TextEntry {
  private isSuggestion = true;

  constructor(public text: string) {}

  press(key: string): void {
    if (key === 'backspace') this.text = withoutLastCharacter(this.text);
    else if (key === 'ctrl-u') this.text = '';
    else if ([...key].length > 1 || this.text.length >= MAX_TYPED) return;
    else this.text = this.isSuggestion ? key : this.text + key;
    this.isSuggestion = false;
  }

  /** The end of the text, and a caret. */
  draw(width: number): string {
    return paint(clipped(this.text, width - 1, 'end'), STYLES.strong) + paint('▏', STYLES.accent);
  }
}

export class FormPage implements Page {
  private focus = 0;
  private entry: TextEntry;

  constructor(
    private readonly form: Form,
    private answers: Answers,
  ) {
    this.entry = this.entryForFocus();
  }

  title(): string {
    return this.form.title;
  }

  commands(): Command[] {
    return [
      command('field', '↑↓', legends.choose),
      this.field.options
        ? command('option', '←→', legends.change)
        : command('type', 'a–z', legends.typeAName),
      command('start', 'enter', legends.start),
      command('back', 'escape', legends.back),
    ];
  }

  text(): string[] {
    return [];
  }

  draw({ width: room, height }: Space): string[] {
    const width = Math.min(room, FORM_WIDTH);
    const fields = this.form.fields(this.answers);
    const rows = fields.map((field, index) => this.drawField(field, index === this.focus, width));
    const isAiry = rows.flat().length + rows.length + 1 <= height;
    const { key, options } = this.field;
    const note = options?.find(({ value }) => value === this.answers[key])?.note ?? '';
    const lines = [
      ...rows.flatMap((row) => (isAiry ? [...row, ''] : row)),
      padded(paint(`  ${clipped(note, width - 2)}`, STYLES.faint), width),
    ];
    return centred(lines, room);
  }

  /** Applies any key but Enter and Escape. */
  press(key: string): void {
    const { key: name, options } = this.field;
    const step = { up: -1, down: 1, tab: 1 }[key];
    if (step !== undefined) {
      const count = this.form.fields(this.answers).length;
      this.moveTo((this.focus + step + count) % count);
    } else if (options) {
      const current = options.findIndex(({ value }) => value === this.answers[name]);
      const turn = { left: -1, right: 1, ' ': 1 }[key];
      const chosen = turn
        ? options.at((current + turn) % options.length)
        : options.find(({ value }) => key.length === 1 && value.startsWith(latinKeys(key)));
      if (chosen) this.answers = { ...this.answers, [name]: chosen.value };
    } else {
      this.entry.press(key);
      this.answers = { ...this.answers, [name]: this.entry.text };
    }
  }

  /** The checked answers, or the first failure, whose field then has the focus. */
  submit(): Result<Answers> {
    const answers = { ...this.answers };
    for (const [index, { key, check = ok }] of this.form.fields(answers).entries()) {
      const checked = check(answers[key] ?? '');
      if (!checked.ok) {
        this.moveTo(index);
        return checked;
      }
      answers[key] = checked.value;
    }
    return ok(answers);
  }

  private get field(): FormField {
    return this.form.fields(this.answers)[this.focus]!;
  }

  private entryForFocus(): TextEntry {
    return new TextEntry(this.answers[this.field.key] ?? '');
  }

  private moveTo(index: number): void {
    this.focus = index;
    this.entry = this.entryForFocus();
  }

  private drawField(
    { key, label, options }: FormField,
    hasFocus: boolean,
    width: number,
  ): string[] {
    const answer = this.answers[key] ?? '';
    const room = width - LABEL_WIDTH - 2;
    const choices = options?.map(({ value, label: text }) =>
      value === answer
        ? paint(`[${text}]`, hasFocus ? STYLES.accent : STYLES.strong)
        : paint(` ${text} `, STYLES.faint),
    );
    const typed = hasFocus
      ? this.entry.draw(room - 1)
      : paint(clipped(answer, room - 1), STYLES.strong);
    const heading = hasFocus ? paint(`› ${label}`, STYLES.accent) : `  ${label}`;
    return (choices ? packed(choices, room) : [` ${typed}`]).map(
      (line, index) => padded(index === 0 ? heading : '', LABEL_WIDTH + 2) + line,
    );
  }
}
