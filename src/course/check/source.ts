// What can be read off a Java file without compiling it.
import type { LabMethod } from '../lab.js';

const COMMENT_OR_TEXT = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const PACKAGE = /\bpackage\s+([^\s;]+)\s*;/;

export interface Declaration {
  readonly line: number;
  /** Just after the opening brace. */
  readonly bodyAt: number;
  readonly isEmpty: boolean;
}

const blanked = (text: string): string => text.replace(/[^\r\n]/g, ' ');

/** The source with spaces for its comments and literals, so that every offset holds. */
function codeOf(source: string): string {
  return source.replace(COMMENT_OR_TEXT, blanked);
}

export function linesOf(source: string): string[] {
  return source.split(/\r\n?|\n/);
}

export function declaresBoard(source: string): boolean {
  return /\bclass\s+Board\b/.test(codeOf(source));
}

/** Empty for the default package. */
export function packageOf(source: string): string {
  return PACKAGE.exec(codeOf(source))?.[1] ?? '';
}

/** The source as a member of another package, with every line where it was. */
export function inPackage(source: string, name: string): string {
  const found = PACKAGE.exec(codeOf(source));
  if ((found?.[1] ?? '') === name) return source;
  const { index = 0, 0: old = '' } = found ?? {};
  const line = name && `package ${name}; `;
  return source.slice(0, index) + line + blanked(old) + source.slice(index + old.length);
}

export function declarationOf(source: string, method: LabMethod): Declaration | undefined {
  const code = codeOf(source);
  const parameter = method === 'makeMove' ? '(?:final\\s+)?char\\s+[^\\s,()]+\\s*' : '';
  const head = `\\bvoid\\s+${method}\\s*\\(\\s*${parameter}\\)\\s*(?:throws[^{;]+)?\\{`;
  const found = new RegExp(head).exec(code);
  if (!found) return undefined;
  const bodyAt = found.index + found[0].length;
  return {
    line: linesOf(code.slice(0, found.index)).length,
    bodyAt,
    isEmpty: /^\s*(?:return\s*;\s*)?\}/.test(code.slice(bodyAt)),
  };
}

/** It has a source of random numbers that the course's seed does not reach. */
export function hasOwnRandom(source: string): boolean {
  return /\bMath\s*\.\s*random\b|\bRandom\s*\(|\bThreadLocalRandom\b/.test(codeOf(source));
}
