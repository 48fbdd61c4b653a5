// Lets a game's time run only while its board can be seen.
import { useLayoutEffect } from 'preact/hooks';
import type { Stopwatch } from '../../../play/stopwatch.js';

export function useStopwatch(stopwatch: Stopwatch): void {
  useLayoutEffect(() => {
    const follow = (): void => (document.hidden ? stopwatch.pause() : stopwatch.resume());
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      stopwatch.pause();
    };
  }, [stopwatch]);
}
