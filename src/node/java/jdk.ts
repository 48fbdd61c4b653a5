// Finds the machine's JDK.
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fail, ok, type Result } from '../../core/result.js';

export interface Jdk {
  readonly javac: string;
  readonly java: string;
}

export const HOW_TO_GET_A_JDK =
  'Install one, such as Temurin from adoptium.net or the package default-jdk, and put javac on the PATH or set JAVA_HOME.';

/** For a run of a second or so, starting quickly matters more than running quickly. */
export const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

const SUFFIX = process.platform === 'win32' ? '.exe' : '';

/** The JDK at `JAVA_HOME`, or else on the `PATH`. Its `java` is the one beside its `javac`. */
export function findJdk(): Result<Jdk> {
  const { JAVA_HOME, PATH = '' } = process.env;
  const folders = [JAVA_HOME && join(JAVA_HOME, 'bin'), ...PATH.split(delimiter)];
  for (const folder of folders) {
    const javac = folder && join(folder, `javac${SUFFIX}`);
    if (!javac || !existsSync(javac)) continue;
    const java = [dirname(realpathSync(javac)), dirname(javac)]
      .map((beside) => join(beside, `java${SUFFIX}`))
      .find(existsSync);
    if (java) return ok({ javac, java });
  }
  return fail('no-jdk', `No JDK was found, and the check needs its javac. ${HOW_TO_GET_A_JDK}`);
}
