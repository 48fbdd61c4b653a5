// Starts Firefox or WebKit behind its WebDriver server, with a home folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { WebDriverPage } from './webdriver-page.js';

/** Firefox calls home in many ways. These end the usual ones, and the first leaves none a name to call. */
const NO_BACKGROUND_NETWORKING = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

/** For each browser, the server's command and what to ask of it. */
export const DRIVERS = {
  Firefox: {
    command: ['geckodriver', '--websocket-port=0'],
    capabilities: {
      'moz:firefoxOptions': { args: ['-headless'], prefs: NO_BACKGROUND_NETWORKING },
    },
  },
  WebKit: {
    command: ['xvfb-run', '-a', '-s', '-screen 0 1280x900x24', 'WebKitWebDriver'],
    capabilities: {},
  },
} as const;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Lends `use` a page in a new browser, and ends every process afterwards. Passes on what they print. */
export async function withBrowser(
  name: keyof typeof DRIVERS,
  onOutput: (text: string) => void,
  use: (page: WebDriverPage) => Promise<void>,
): Promise<void> {
  const { command, capabilities } = DRIVERS[name];
  const [program, ...args] = command;
  const home = mkdtempSync(join(tmpdir(), 'tiltsow-browser-'));
  const port = await freePort();
  const driver = spawn(program, [...args, '--host=127.0.0.1', `--port=${port}`], {
    // In a process group of its own, so that the display and the browser end with it.
    detached: true,
    env: {
      PATH: process.env['PATH'],
      HOME: home,
      TMPDIR: home,
      LIBGL_ALWAYS_SOFTWARE: '1',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
    },
  });
  for (const stream of [driver.stdout, driver.stderr])
    stream.setEncoding('utf8').on('data', onOutput);
  const stop = (): void => {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
  };
  process.once('exit', stop);
  try {
    await once(driver, 'spawn');
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
    const page = await WebDriverPage.open(url, capabilities);
    await use(page);
    await page.close();
  } finally {
    process.off('exit', stop);
    stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}
