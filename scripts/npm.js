// Runs npm from a script.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs npm commands side by side, and ends this script if any of them fails. */
export async function npm(...commands) {
  const exits = commands.map((command) =>
    // A global install from a git URL leaks its flag into this script. Output goes to stderr,
    // because `npm pack` and `--json` commands own stdout.
    once(spawn(`npm --global=false ${command}`, { shell: true, stdio: ['ignore', 2, 2] }), 'exit'),
  );
  if ((await Promise.all(exits)).some(([status]) => status !== 0)) process.exit(1);
}
