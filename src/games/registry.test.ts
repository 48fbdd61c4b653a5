// The registry loads every game's rules, so the way to a playable board must not load it.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

/** A module, and all that it loads at once. */
function loadedBy(entry: string): string[] {
  const files = new Set([join(entry)]);
  for (const file of files) {
    const imports = /^(?:import|export) (?!type )(?:[^;]*? from )?'(\.[^']+)\.js';/gm;
    for (const [, path] of readFileSync(file, 'utf8').matchAll(imports)) {
      const stem = join(dirname(file), path!);
      files.add(existsSync(`${stem}.ts`) ? `${stem}.ts` : `${stem}.tsx`);
    }
  }
  return [...files];
}

test.each([
  ['src/web/main.tsx', false],
  ['src/web/games/2048/play/screen.tsx', false],
  ['src/web/features/match/screen.tsx', false],
  ['src/web/games/mancala/view.tsx', false],
  ['src/web/features/statistics/screen.tsx', true],
])('%s loads the registry: %s', (entry, loads) => {
  expect(loadedBy(entry).includes(join('src/games/registry.ts'))).toBe(loads);
});
