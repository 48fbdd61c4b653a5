// Running the command on a data folder while a browser test goes on.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Gives what it printed. */
export async function tiltsowIn(home: string, line: string, input = ''): Promise<string> {
  const env = { ...process.env, TILTSOW_HOME: home };
  const run = promisify(execFile)(process.execPath, ['bin/tiltsow.js', ...line.split(' ')], {
    env,
  });
  run.child.stdin!.end(input);
  return (await run).stdout;
}
