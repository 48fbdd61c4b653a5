// The text driver's questions: a numbered menu, a board, a direction.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { fail, messageOf, ok, type Result } from '../../core/result.js';
import { quote } from '../../core/text.js';
import type { Grid } from '../../games/2048/rules/grid.js';
import { WASD } from '../../lab/lab.js';
import { MAX_BOARD_BYTES, parseGrid } from '../../games/2048/rules/notation.js';
import { PRESETS } from '../../lab/presets.js';
import type { Direction } from '../../games/2048/rules/tilt.js';
import { print } from '../io/output.js';
import { prompt, Quit, type Input } from '../terminal/input.js';
import { latinKeys } from '../terminal/keys.js';
import { readBoard } from './board-source.js';

/** The first line of a pasted board: an array's start, or several cells and nothing else. */
const PASTED_ROW = /[[{]\s*(?:[[{\d"]|$)|^(?=.*[\s,;])[\d\s,;.*|/"-]+$/;

/** Asks until `read` accepts an answer. Blank lines are passed over, and `q` quits the lab. */
async function askUntil<T>(
  input: Input,
  question: string,
  read: (answer: string, line: string) => Result<T> | Promise<Result<T>>,
): Promise<T> {
  for (;;) {
    const line = await prompt(input, `${question} `);
    const answer = line.trim();
    if (/^(?:q|quit)$/i.test(answer)) throw new Quit();
    if (answer === '') continue;
    const result = await read(answer, line);
    if (result.ok) return result.value;
    print(result.error.message);
  }
}

/** Shows a numbered menu, and returns the choice whose number or name is typed. */
export function askChoice<Choice extends string>(
  input: Input,
  heading: string,
  choices: readonly Choice[],
  describe: (choice: Choice) => string = (choice) => choice,
): Promise<Choice> {
  print(`\n${heading}`);
  choices.forEach((choice, index) => print(`  ${index + 1}. ${describe(choice)}`));
  return askUntil(input, 'Number:', (answer) => {
    const choice =
      choices[Number(answer) - 1] ??
      choices.find((name) => name.toLowerCase() === answer.toLowerCase());
    return choice ? ok(choice) : fail('no-choice', `Type 1 to ${choices.length}, or q to quit.`);
  });
}

export function askDirection(input: Input): Promise<Direction> {
  return askUntil(input, 'Direction (w up, a left, s down, d right):', (answer) => {
    const word = latinKeys(answer);
    const direction = WASD.get(word) ?? [...WASD.values()].find((name) => name === word);
    return direction
      ? ok(direction)
      : fail('no-direction', `${quote(answer)} is not w, a, s or d.`);
  });
}

/** Reads on until the lines make a board, or an empty line ends them. */
async function readPaste(input: Input, firstLine: string): Promise<Result<Grid>> {
  let text = firstLine;
  while (!parseGrid(text).ok && text.length <= MAX_BOARD_BYTES) {
    const line = await prompt(input, '');
    if (line === '' && text !== '') break;
    text += text === '' ? line : `\n${line}`;
  }
  return parseGrid(text);
}

/** A path as a terminal types it for a dropped file: quoted, escaped, or under `~`. */
function pathOf(answer: string): string {
  const bare = answer.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir());
  const unescaped = bare.replace(/\\(.)/g, '$1');
  return [answer, bare, unescaped].find((path) => existsSync(path)) ?? bare;
}

export function askBoard(input: Input): Promise<Grid> {
  print('\nPreset boards:');
  const entry = (index: number): string => `${index + 1}.`.padStart(5) + ` ${PRESETS[index]!.name}`;
  const half = PRESETS.length / 2;
  for (let index = 0; index < half; index++) print(entry(index).padEnd(30) + entry(index + half));
  print('Type a number, the name of a board file, or "paste".');

  return askUntil(input, 'Board:', async (answer, line) => {
    const path = pathOf(answer);
    if (!existsSync(path)) {
      const preset = PRESETS[Number(answer) - 1] ?? PRESETS.find(({ name }) => name === answer);
      if (preset) {
        print(preset.note);
        return ok(preset.grid);
      }
      if (/^\d+$/.test(answer)) return fail('no-preset', `The presets are 1 to ${PRESETS.length}.`);
      if (PASTED_ROW.test(answer)) return readPaste(input, line);
      if (/^(?:paste|p|-)$/i.test(answer)) {
        print('Paste the board. An empty line ends it.');
        return readPaste(input, '');
      }
    }
    return readBoard(path).then(ok, (error: unknown) => fail('bad-file', messageOf(error)));
  });
}
