// Finds the examples in a page of the docs, and turns them into things to run and compare.

/** A fenced block: its language, the file that it stands for, and its text. */
export interface Block {
  readonly language: string;
  readonly file: string | undefined;
  readonly text: string;
}

/** A command of a `console` block, and what the page says it prints. */
export interface Exchange {
  readonly command: string;
  readonly output: string;
}

/** The fenced blocks of a page, in order. */
export function blocksOf(page: string): Block[] {
  return [...page.matchAll(/^```(\w*)(?: file=(\S+))?\n([^]*?)^```$/gm)].map(
    ([, language = '', file, text = '']) => ({ language, file, text }),
  );
}

/** Text without spaces at the ends of its lines, or empty lines at its end. */
export function tidied(text: string): string {
  return text.replace(/[ \r]+$/gm, '').trimEnd();
}

/** Each line that starts with `$ `, with any lines that continue it, and the output after it. */
export function exchangesOf(text: string): Exchange[] {
  return text
    .split(/^\$ /m)
    .slice(1)
    .map((part) => {
      const [command] = /^(?:.*\\\n)*.*/.exec(part)!;
      return { command, output: tidied(part.slice(command.length + 1)) };
    });
}

/** Whether output is as shown. `…` stands for any text in a line, or alone for any lines. */
export function isAsShown(output: string, shown: string): boolean {
  const pattern = shown.split('\n').map((line) => {
    const literal = line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return line === '…' ? '(?:.*\n)*' : `${literal.replaceAll('…', '.*')}\n`;
  });
  return new RegExp(`^${pattern.join('')}$`).test(`${output}\n`);
}

/** A `js` block as a program in which each `EXPRESSION; // => VALUE` is an assertion. */
export function withAssertions(code: string): string {
  const checked = code.replace(
    /^( *)(?:console\.log\((.*)\)|(.*?));? +\/\/ => (.*)$/gm,
    (_, indent: string, logged = '', expression = '', value: string) =>
      `${indent}assertEqual(${logged || expression}, ${value});`,
  );
  if (checked.includes('// =>')) throw new Error(`Put "// =>" after its expression:\n${code}`);
  return `import { deepStrictEqual as assertEqual } from 'node:assert';\n${checked}`;
}
