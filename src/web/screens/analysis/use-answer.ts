// Puts a question to an engine for as long as its position is on show.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.js';

/** The answers kept, so that stepping along a line asks nothing twice. */
const KEPT_ANSWERS = 2000;

/**
 * The latest answer about `key`, which names the position; null asks nothing. `ask` yields better
 * and better answers. One that is not final is asked again when its position comes back.
 */
export function useAnswer<Answer extends { readonly isFinal: boolean }>(
  key: string | null,
  ask: (signal: AbortSignal) => AsyncIterable<Answer>,
): { answer: Answer | undefined; failure: string | undefined } {
  const answers = useMemo(() => new Map<string | null, Answer>(), []);
  const [news, setNews] = useState<{ key: string; failure?: string }>();
  useLayoutEffect(() => {
    if (key === null || answers.get(key)?.isFinal) return undefined;
    const question = new AbortController();
    const { signal } = question;
    const listen = async (): Promise<void> => {
      for await (const answer of ask(signal)) {
        if (signal.aborted) return;
        if (answers.size >= KEPT_ANSWERS) answers.clear();
        answers.set(key, answer);
        setNews({ key });
      }
    };
    listen().catch((error: unknown) => {
      if (!signal.aborted)
        setNews({ key, failure: `The engine could not answer. ${messageOf(error)}` });
    });
    return () => question.abort();
  }, [key]);
  return { answer: answers.get(key), failure: news?.key === key ? news.failure : undefined };
}
