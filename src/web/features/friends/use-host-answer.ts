// Something that the host knows, kept fresh for as long as it is shown.
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.js';
import { poll } from '../../platform/poll.js';

const REFRESH_MS = 3000;

/** The latest answer, which is undefined until there is one. A failure leaves it as it was. */
export function useHostAnswer<Answer>(ask: () => Promise<Result<Answer>>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const answered = !document.hidden && (await ask());
      if (answered && answered.ok) setAnswer(answered.value);
    };
    return poll(refresh, REFRESH_MS);
  }, []);
  return answer;
}
