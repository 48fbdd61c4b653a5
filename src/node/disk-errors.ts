// System errors in plain words.
import { FailureError, messageOf } from '../core/result.js';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'the disk does not allow a file this large',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
};

const READ_ONLY = 'permission is denied; the file or its folder may be read-only';
const CAUSES_BY_ACTION: Record<'unreadable' | 'unwritable', Record<string, string>> = {
  unreadable: { ...CAUSES, ENOENT: 'there is no such file', EACCES: 'permission is denied' },
  unwritable: {
    ...CAUSES,
    ENOENT: 'its folder does not exist',
    EACCES: READ_ONLY,
    EPERM: READ_ONLY,
  },
};

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** A system error as `SUMMARY: the cause in plain words.` */
export function diskFailure(
  code: keyof typeof CAUSES_BY_ACTION,
  summary: string,
  error: unknown,
): FailureError {
  if (error instanceof FailureError) return error;
  const cause = CAUSES_BY_ACTION[code][codeOf(error)] ?? messageOf(error);
  return new FailureError({ code, message: `${summary}: ${cause}.` });
}

/** What `action` returns, or undefined if it throws a system error with one of these codes. */
export function ignoring<T>(codes: readonly string[], action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!codes.includes(codeOf(error))) throw error;
    return undefined;
  }
}
