// Versioned JSON: every stored value is read and written as one of these documents.
import * as v from 'valibot';
import { fail, type Result } from './result.js';
import { checkShape, parseJson } from './schema.js';

/** Turns the fields of one format into those of the next. It may throw where they are damaged. */
export type Migration = (older: Record<string, unknown>) => object;

export interface DocumentType<Value> {
  /** What messages call it, such as "saved game". */
  readonly title: string;
  /** From format 1 to 2, then from 2 to 3… Adding one is what raises the format. */
  readonly migrations?: readonly Migration[];
  /** Receives only data in the current format. */
  decode(data: unknown): Result<Value>;
  encode(value: Value): object;
}

type Versions = Pick<DocumentType<unknown>, 'migrations'>;

const currentFormat = ({ migrations = [] }: Versions): number => migrations.length + 1;
const versionSchema = (type: Versions): v.GenericSchema =>
  v.looseObject({ format: v.literal(currentFormat(type)) });
const formatOf = (data: unknown): unknown => (data as { format?: unknown } | null)?.format;

/** Data that cannot be migrated keeps its old format, and so reads as damaged. */
export function migrated({ migrations = [] }: Versions, data: unknown): unknown {
  try {
    return migrations.reduce(
      (older, migrate, step) =>
        formatOf(older) === step + 1
          ? { ...migrate(older as Record<string, unknown>), format: step + 2 }
          : older,
      data,
    );
  } catch {
    return data;
  }
}

/** A document that is stored just as it is used. */
export function plainDocument<Value extends object>(
  title: string,
  shape: v.GenericSchema<unknown, Value>,
  migrations: readonly Migration[] = [],
): DocumentType<Value> {
  return {
    title,
    migrations,
    decode: (data) => checkShape(shape, data, title),
    encode: (value) => value,
  };
}

/** The failure for data in a later format than `newest`, if it is. */
export function refusalOfNewer(
  title: string,
  newest: number,
  data: unknown,
): ReturnType<typeof fail> | undefined {
  const format = formatOf(data);
  if (typeof format !== 'number' || format <= newest) return undefined;
  return fail(
    'newer-format',
    `The ${title} has format ${format}, from a newer tiltsow; this one reads up to format ${newest}. Update tiltsow to open it.`,
    { fault: 'newer', format },
  );
}

/** Migrates and decodes. Fails with `newer-format`, `damaged`, or whatever `decode` says. */
export function checkDocument<Value>(type: DocumentType<Value>, data: unknown): Result<Value> {
  const refusal = refusalOfNewer(type.title, currentFormat(type), data);
  if (refusal) return refusal;
  const fields = migrated(type, data);
  const versioned = checkShape(versionSchema(type), fields, type.title);
  return versioned.ok ? type.decode(fields) : versioned;
}

export function parseDocument<Value>(type: DocumentType<Value>, text: string): Result<Value> {
  const data = parseJson(text, type.title);
  return data.ok ? checkDocument(type, data.value) : data;
}

export function documentData<Value>(type: DocumentType<Value>, value: Value): object {
  return { format: currentFormat(type), ...type.encode(value) };
}

export function documentText<Value>(type: DocumentType<Value>, value: Value): string {
  return JSON.stringify(documentData(type, value));
}
