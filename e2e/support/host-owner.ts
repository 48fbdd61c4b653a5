// Runs the commands of a host's owner in this process, which is quicker.
import { vi } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';

/** Runs `tiltsow host ARGS`, and gives what it printed. With no database, the environment names it. */
export async function owner(database: string | undefined, ...args: string[]): Promise<string> {
  vi.stubEnv('TILTSOW_HOME', temporaryFolder());
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    const named = database ? ['--database', database] : [];
    const program = await createProgram('0', ['host']);
    await program.parseAsync(['host', ...args, ...named], { from: 'user' });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}
