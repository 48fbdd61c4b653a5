// Checking JSON and arguments, with a message that names what is wrong.
import * as v from 'valibot';
import { fail, ok, type Result } from './result.js';
import { printable, quote } from './text.js';

/** Parses JSON; `what` names the thing in the message, such as "game record". */
export function parseJson(text: string, what: string): Result<unknown> {
  try {
    return ok(JSON.parse(text.replace(/^\ufeff/, '')));
  } catch {
    return fail('damaged', `The ${what} is damaged: it is not complete JSON.`, { fault: 'cut' });
  }
}

function describeIssue(issue: v.BaseIssue<unknown>, whole: string): string {
  const field = v.getDotPath(issue);
  const cause =
    issue.input === undefined
      ? 'is missing'
      : `is wrong (${printable(issue.message.slice(0, 160))})`;
  return `${field === null ? whole : quote(field)} ${cause}`;
}

/** Checks stored data. The failure's code is `damaged`. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  what: string,
): Result<v.InferOutput<Schema>> {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return ok(checked.output);
  return fail(
    'damaged',
    `The ${what} is damaged: ${describeIssue(checked.issues[0], 'its content')}.`,
    { fault: 'shape', field: v.getDotPath(checked.issues[0]) ?? '' },
  );
}

/** Checks what a program passed as `name`. The failure's code is `bad-NAME`. */
export function checkArgument<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
): Result<v.InferOutput<Schema>> {
  // Valibot would take an array for an object without fields.
  if (schema.type === 'object' && Array.isArray(value))
    return fail(`bad-${name}`, `Bad ${name}: an object is needed, not an array.`);
  const checked = v.safeParse(schema, value, { abortEarly: true });
  if (checked.success) return ok(checked.output);
  return fail(`bad-${name}`, `Bad ${name}: ${describeIssue(checked.issues[0], 'the value')}.`);
}

export function wholeNumber(
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}
