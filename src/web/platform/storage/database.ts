// IndexedDB that never throws.
import { openDB, type IDBPDatabase } from 'idb';
import { FIRST_PROFILE } from '../../../player/profiles/scope.js';

/** Safari drops a background tab's connection, and a new one works. */
const TRIES = 3;

/** Gives undefined where storage is full or blocked. Work that fails is run again. */
export type WithDatabase<Stores> = <T>(
  work: (database: IDBPDatabase<Stores>) => Promise<T>,
) => Promise<T | undefined>;

/** Makes something for a profile when it is first wanted, given the name of its database. */
export function perProfile<Each>(
  name: string,
  make: (database: string, profile: string) => Each,
): (profile: string) => Each {
  const made = new Map<string, Each>();
  return (profile) => {
    if (!made.has(profile)) made.set(profile, make(databaseOf(name, profile), profile));
    return made.get(profile)!;
  };
}

export function databaseOf(name: string, profile: string): string {
  return profile === FIRST_PROFILE ? name : `${name}-${profile}`;
}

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
