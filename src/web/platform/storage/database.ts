// IndexedDB that never throws.
import { openDB, type IDBPDatabase } from 'idb';

/** Safari drops a background tab's connection, and a new one works. */
const TRIES = 3;

/** Gives undefined where storage is full or blocked. Work that fails is run again. */
export type WithDatabase<Stores> = <T>(
  work: (database: IDBPDatabase<Stores>) => Promise<T>,
) => Promise<T | undefined>;

/** A database that opens when first used, and again after a failure or another tab's upgrade. */
export function lazyDatabase<Stores>(
  name: string,
  createStores: (database: IDBPDatabase<Stores>) => void,
): WithDatabase<Stores> {
  let connection: Promise<IDBPDatabase<Stores>> | undefined;
  const close = (): void => {
    void connection?.then((database) => database.close()).catch(() => undefined);
    connection = undefined;
  };
  return async (work) => {
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        connection ??= openDB(name, 1, {
          upgrade: createStores,
          blocking: close,
          terminated: close,
        });
        return await work(await connection);
      } catch {
        close();
      }
    }
    return undefined;
  };
}
