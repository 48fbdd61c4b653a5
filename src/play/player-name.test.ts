import { expect, test } from 'vitest';
import { withBriefNames } from './player-name.js';

test.each([
  ['Ada Lovelace|Bo', 'Ada Lovelace|Bo'],
  ['Ada Wilhelmina Montgomery|Bo', 'Ada|Bo'],
  ['Ada Wilhelmina Montgomery|Ada', 'Ada Wilhelmina Montgomery|Ada'],
  [`${'e\u0301'.repeat(17)}|Bo`, `${'e\u0301'.repeat(15)}…|Bo`],
])('%s is briefly %s', (names, brief) => {
  const players = withBriefNames(names.split('|').map((name) => ({ name })));
  expect(players.map(({ name }) => name).join('|')).toBe(brief);
});
