// Runs the built command as a user would, in a data folder of its own.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from '../../testing/temporary-folder.js';

/** The command's file. */
export const BIN = fileURLToPath(new URL('../../bin/tiltsow.js', import.meta.url));

/** Runs `tiltsow ARGS` to its end. */
export function tiltsow(
  args: readonly string[],
  options: { input?: string | Uint8Array; home?: string; cwd?: string } = {},
): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input: options.input ?? '',
    cwd: options.cwd,
    env: { ...process.env, TILTSOW_HOME: options.home ?? temporaryFolder() },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** The objects that a `--json` command printed. */
export function jsonLines<T = Record<string, unknown>>(stdout: string): T[] {
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as T);
}
