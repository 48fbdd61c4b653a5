// IndexedDB that never throws.
import { openDB, type IDBPDatabase } from 'idb';

/** Gives undefined where storage is full or blocked. */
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
    try {
      connection ??= openDB(name, 1, { upgrade: createStores, blocking: close, terminated: close });
      return await work(await connection);
    } catch {
      close();
      return undefined;
    }
  };
}
