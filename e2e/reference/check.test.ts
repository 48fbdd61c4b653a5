// The step of `.ci/run` that keeps the comparisons with the reference answers from being skipped.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test.skipIf(process.platform === 'win32')(
  'absent answers are told of, and unread ones fail',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'tiltsow-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [script, log] = [join(folder, 'checkout/.ci/check-reference'), join(folder, 'log')];
    cpSync(new URL('../../.ci/check-reference', import.meta.url), script);
    writeFileSync(log, '2048/tilts.jsonl\n');
    const check = () => spawnSync('bash', [script, log], { encoding: 'utf8' });
    expect(check()).toMatchObject({ status: 0, stderr: expect.stringContaining('WERE SKIPPED') });

    mkdirSync(join(folder, 'shared/data'), { recursive: true });
    const { status, stderr } = check();
    expect(status).toBe(1);
    expect(stderr).toContain('no test read mancala/perft.json');
    expect(stderr).not.toContain('tilts');
  },
);
