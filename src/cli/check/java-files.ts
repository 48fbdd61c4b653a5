// Which files of a student's project are read, in a folder or in a zip.
import { fail } from '../../core/result.js';

export const BOARD = 'Board.java';
export const MAX_SOURCE_BYTES = 2 ** 20;
/** The folders that hold nothing of the student's own. */
export const NOT_SEARCHED = /^\.|^(?:node_modules|__MACOSX)$/;

export function isJavaFile(name: string): boolean {
  return name.endsWith('.java') && !name.startsWith('.');
}

export function tooLargeSource(name: string): ReturnType<typeof fail> {
  return fail('too-large', `${name} is over the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MB.`);
}
