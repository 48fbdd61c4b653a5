// Starts one built benchmark or tool by name, or lists them.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [folder, name, ...args] = process.argv.slice(2);
const built = new URL(`../dist/${folder}/`, import.meta.url);
const names = readdirSync(built)
  .filter((file) => file.endsWith('.js'))
  .map((file) => file.slice(0, -'.js'.length));

function run(script) {
  const file = fileURLToPath(new URL(`${script}.js`, built));
  const { status } = spawnSync(process.execPath, [file, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = status ?? 1;
}

if (names.includes(name)) {
  run(name);
} else if (folder === 'bench' && name === undefined) {
  for (const script of names) {
    console.log(`\n# ${script}`);
    run(script);
  }
} else {
  console.error(`Name one of these after "--": ${names.join(', ')}`);
  process.exitCode = 1;
}
