// Names that cannot be seen, and invisible characters within a name.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { checkName, NAME_SCHEMA, nameKey } from './name.js';

const INVISIBLE = [
  ...'\u00ad \u034f \u061c \u115f \u1160 \u17b4 \u180e \u200b \u200c \u200d \u200e \u2060'.split(
    ' ',
  ),
  ...'\u2063 \u2800 \u3164 \ufe0f \uffa0 \ufffc \u{1d159} \u{1d173} \u{e0041} \u{e0100}'.split(' '),
];

test('a name with nothing visible is refused, but opens where it is already stored', () => {
  const names = [...INVISIBLE, INVISIBLE.join(' ')];
  expect(names.filter((name) => checkName(name).ok)).toEqual([]);
  expect(names.filter((name) => !v.is(NAME_SCHEMA, name))).toEqual([]);
});

test.each(['Bad Wolf', 'Zoë7', 'Мария', '李明', 'wolf😀'])(
  'an invisible character anywhere in %s leaves its key',
  (name) => {
    const letters = [...name.normalize('NFD')];
    const disguised = [...INVISIBLE, '\ufeff'].flatMap((mark) =>
      [...letters, ''].map((_, at) => letters.toSpliced(at, 0, mark).join('')),
    );
    expect(disguised.filter((each) => nameKey(each) !== nameKey(name))).toEqual([]);
  },
);

test.each([
  '👩🏽\u200d🎨',
  '❤\ufe0f\u200d🔥',
  '🏃\u200d♀\ufe0f',
  '⭐\ufe0f',
  '7\ufe0f\u20e3',
  '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}',
  'علی\u200cرضا',
  'ലക്ഷ്മണന്\u200d',
  'र्\u200dया',
  'ශ්\u200dරී',
])('%s is allowed, and its key keeps the joiners that spell it', (name) => {
  expect([checkName(name).ok, nameKey(name)]).toEqual([true, name]);
});
