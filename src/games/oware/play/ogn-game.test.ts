import { expect, test } from 'vitest';
import { REPETITION } from '../../../../testing/oware-games.js';
import { unwrap } from '../../../core/result.js';
import { parseAnyGame } from '../../../play/any-game.js';
import { owareRecord } from '../rules/record.js';
import { formatOgnGame } from './ogn-game.js';

const open = async (text: string) => unwrap(await parseAnyGame(text));

test.each([
  'FfBe',
  ' F, f, B, e\n',
  '1.F f 2.B e *',
  '{From the club}\n1. F {best} f 2. B e',
  '1. F (1. A a) f 2. B e',
  '\ufeff[Variant "Oware Abapa"]\r\n\r\n1. F f 2. B e',
  '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S FfBe',
])('%j opens as Oware', async (text) => {
  expect(await open(text)).toEqual({ record: owareRecord('6625'), players: [] });
});

test.each([
  ['FfBx', 'Move 4 is "x"'],
  ['AaA', 'Move 3, "A", cannot be played.'],
  ['ffbe', 'Move 1 is "f", but it is South’s turn'],
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-S', 'is not a FEN'],
  ['Dear Ada', 'This is no game.'],
])('%j is refused', async (text, cause) => {
  await expect(open(text)).rejects.toThrow(cause);
});

test('a saved game opens again, with its players and the moves that its start carried', async () => {
  const players = [{ name: 'Ada "A"' }, { name: 'Bo' }];
  const record = owareRecord(REPETITION.moves.slice(2), `${REPETITION.start} moves 66`);
  expect(await open(formatOgnGame({ record, players }))).toEqual({
    record: owareRecord(REPETITION.moves, REPETITION.start),
    players,
  });
});

test('a name that cannot be used gives way to its seat’s', async () => {
  const { players } = await open(`[South "${'a'.repeat(41)}"] [North "Bo"] F`);
  expect(players).toEqual([{ name: 'South' }, { name: 'Bo' }]);
});
