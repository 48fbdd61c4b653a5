// A large `scores.txt` in one request, for a browser to show while its first sync brings the rows.
import { SCORES_PATH } from '../../../scores/changes.js';
import type { ScoreTable } from '../../../scores/table.js';
import { parseScores } from '../../../scores/text-format.js';

/** A shorter file syncs about as quickly as it is fetched. */
const LEAST_LENGTH = 100_000;
const TIMEOUT_MS = 3000;

/** `url` is where the scores sync. Undefined if the file is small, or cannot be had. */
export async function fetchPreview(url: string): Promise<ScoreTable | undefined> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const text = await fetch(new URL(`/${SCORES_PATH}`, url), { signal })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '');
  const file = text.length >= LEAST_LENGTH && parseScores(text);
  return file && file.ok ? file.value.table : undefined;
}
