// Finding a field of a record that its reader would drop, so that another game would be played.
import { quote } from '../core/text.js';
import { DEFAULT_RULES } from './mancala/rules/rules.js';

/** What may be said of a game without changing it. */
const NOTES =
  /^(?:players|id|date|name|title|event|site|source|author|comments?|notes?|description|tags|result|winner|scores?|maxTile|over|assisted|(?:x-|[_$]).*)$/;
const HOUSE_RULES = ['size', ...Object.keys(DEFAULT_RULES)];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A sentence about the first field of `given` that is not in `read`, if there is one. */
export function strayField(given: object, read: object, within = ''): string | undefined {
  for (const [field, value] of Object.entries(given)) {
    const name = quote(within + field);
    if (Object.hasOwn(read, field)) {
      const kept = (read as Record<string, unknown>)[field];
      const stray =
        isObject(value) && isObject(kept) && strayField(value, kept, `${within}${field}.`);
      if (stray) return stray;
    } else if (HOUSE_RULES.includes(field)) {
      return `${name} is in the wrong place. A house rule goes inside "rules".`;
    } else if (within === '' ? !NOTES.test(field) : !field.startsWith('x-')) {
      return `${name} is no field of this game’s record. Correct it, or begin its name with "x-" if it is only a note.`;
    }
  }
  return undefined;
}
