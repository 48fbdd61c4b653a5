// Finds the Chromium, Chrome or Edge that is installed on this machine.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';

const COMMANDS = [
  // The same engine without the browser around it, which takes a third less time a test.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** What to tell someone who has no browser. */
export const HOW_TO_GET_A_BROWSER =
  'Install Chromium (for example: sudo apt-get install chromium), Chrome or Edge, or set TILTSOW_BROWSER to the path of one.';

/** The browser's executable: `TILTSOW_BROWSER` if that is set, else the first in a usual place. */
export function findBrowser(): string | undefined {
  const { TILTSOW_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(
    (folder) => folder !== undefined,
  );
  const usualPlaces = [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
  ];
  return (TILTSOW_BROWSER ? [TILTSOW_BROWSER] : usualPlaces).find((path) => existsSync(path));
}

/** Starts the browser without a window. */
export function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`No browser was found. ${HOW_TO_GET_A_BROWSER}`);
  return chromium.launch({ executablePath });
}

/** The window sizes at which every board and its controls must fit. */
export const WINDOW_SIZES = {
  phone: { width: 360, height: 640 },
  sideways: { width: 740, height: 360 },
  laptop: { width: 1366, height: 650 },
  desktop: { width: 1920, height: 1080 },
} as const;
