// What `tiltsow 2048 check` does.
import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { FailureError, unwrap } from '../../../../core/result.js';
import { checkProject } from '../../../../node/java/harness.js';
import { findJdk, type Jdk } from '../../../../node/java/jdk.js';
import { findBoard, isJavaFile, readProject } from '../../project.js';
import { reportAsJson, checkReportAsText } from '../../check-report.js';
import { print, printJson, showProgress, warn } from '../../../io/output.js';
import { exitOnSignals } from '../../../io/signals.js';

/** An editor saves in several steps. */
const SETTLE_MS = 100;

/** Runs `action` now and after every save, never twice at once. It ends only by failing. */
async function onEverySave(file: string, action: () => Promise<void>): Promise<never> {
  // The folder, because many editors save by putting a new file in the old one's place.
  const watcher = watch(dirname(file));
  const nextSave = (): Promise<void> =>
    new Promise((resolve, reject) => {
      watcher.removeAllListeners().on('error', reject);
      watcher.on('change', (_, name) => {
        if (typeof name !== 'string' || isJavaFile(name) || name === basename(file)) resolve();
      });
    });
  try {
    for (;;) {
      await Promise.all([nextSave(), action()]);
      await delay(SETTLE_MS);
    }
  } finally {
    watcher.close();
  }
}

interface CheckOptions {
  readonly watch?: boolean;
  readonly json?: boolean;
}

const WIDEST = 100;
const CLEAR_SCREEN = '\x1b[2J\x1b[H';

function printPainted(text: string): void {
  const hasColour = process.stdout.isTTY && !process.env['NO_COLOR'];
  process.stdout.write(`${hasColour ? text : stripVTControlCharacters(text)}\n`);
}

/** Prints the reports, or why there are none. True if every method is right. */
async function checkOnce(jdk: Jdk, file: string, json: boolean): Promise<boolean> {
  try {
    const project = await readProject(file);
    showProgress(`Compiling ${project.board.path}`);
    const reports = await checkProject(jdk, project, (method) => showProgress(`Testing ${method}`));
    showProgress('');
    const width = Math.min(WIDEST, process.stdout.columns || WIDEST);
    if (json) for (const report of reports) printJson(reportAsJson(report));
    else printPainted(checkReportAsText(reports, project.board, width));
    return reports.every(({ status }) => status === 'right');
  } catch (error) {
    if (!(error instanceof FailureError)) throw error;
    if (json) printJson({ error: { code: error.code, message: error.message } });
    warn(error.message);
    return false;
  }
}

export async function run(path: string, { watch, json = false }: CheckOptions): Promise<void> {
  if (watch && path === '-') throw new Error('--watch needs a file or a folder, not stdin.');
  const file = findBoard(path);
  const jdk = unwrap(findJdk());
  exitOnSignals();
  if (!watch) {
    if (!(await checkOnce(jdk, file, json))) process.exitCode = 1;
    return;
  }
  await onEverySave(file, async () => {
    if (process.stdout.isTTY && !json) process.stdout.write(CLEAR_SCREEN);
    await checkOnce(jdk, file, json);
    const time = new Date().toLocaleTimeString('en-GB');
    if (!json) print(`\nChecked at ${time}. Save to check again; Ctrl-C stops.`);
  });
}
