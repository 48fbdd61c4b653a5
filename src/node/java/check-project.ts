// Checks a student's project in a temporary folder, and leaves nothing behind.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unwrap } from '../../core/result.js';
import { checkBoard, type Finding } from '../../course/check/check-board.js';
import type { LabMethod } from '../../course/lab.js';
import { compile, type Project } from './compile.js';
import { Harness } from './harness.js';
import type { Jdk } from './jdk.js';

/** Throws a `FailureError` if the project does not compile. */
export async function checkProject(
  jdk: Jdk,
  project: Project,
  onMethod?: (method: LabMethod) => void,
): Promise<Finding[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'tiltsow-check-'));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', remove);
  let harness: Harness | undefined;
  try {
    harness = new Harness(jdk, unwrap(await compile(jdk, project, scratch)));
    return await checkBoard(harness, project.board.source, onMethod);
  } finally {
    await harness?.stop();
    process.off('exit', remove);
    remove();
  }
}
