// Draws the installed app's PNG icons from assets/icon.svg.
import { readFileSync } from 'node:fs';
import { assetPath } from '../src/node/paths.js';
import { launchBrowser } from './browser/chromium.js';

// Phones round the corners themselves, so the background has to reach them.
const svg = readFileSync(assetPath('icon.svg'), 'utf8').replace('rx="22"', '');
const browser = await launchBrowser();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: assetPath('icon.svg').replace('.svg', `-${size}.png`) });
}
await browser.close();
