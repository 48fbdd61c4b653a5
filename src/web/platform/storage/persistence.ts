// Whether the browser has promised to keep this site's storage.
import { useEffect, useState } from 'preact/hooks';

async function isPersisted(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}

/** True once it is known that the browser may erase the storage. */
export function useMayBeErased(): boolean {
  const [mayBeErased, setMayBeErased] = useState(false);
  useEffect(() => void isPersisted().then((isKept) => setMayBeErased(!isKept)), []);
  return mayBeErased;
}
