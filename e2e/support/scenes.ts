// Every screen, dialog, card and step of the app, and a quick way into each without a reload.
import type { BrowserContext, Page } from '@playwright/test';
import { checkDocument } from '../../src/core/document.js';
import { unwrap } from '../../src/core/result.js';
import { record2048 } from '../../src/games/2048/rules/record.js';
import { SAVED_CHALLENGE } from '../../src/games/2048/play/taken-challenge.js';
import { challengeId } from '../../src/games/2048/play/challenge.js';
import { formatGameLink } from '../../src/play/shared-game.js';
import type { AppServer } from '../../tools/browser/app-server.js';
import { gridOf, mancalaSave, save2048 } from '../../testing/saves.js';
import { fixture } from './game-pages.js';
import { writeScores } from './scores-page.js';
import { entry } from '../../testing/scores.js';

/** A route, the buttons to press there in turn, and a text that shows once the scene is set. */
export interface Scene {
  readonly route: string;
  readonly press?: readonly string[];
  readonly shows: string;
  readonly saves?: Readonly<Record<string, object>>;
}

/** South blunders on the first move. */
const LOST_GAME = { start: '5 0 0 1 0 2 18 / 0 0 0 3 0 1 18 s', moves: '4646' };

const IN_PROGRESS = { '2048': save2048({ moves: 'U' }), mancala: mancalaSave({ moves: '1' }) };
const WON_2048 = save2048({ start: { grid: gridOf('2048 0 0 / 0 0 0 / 0 0 0') } });
const OVER_2048 = save2048(
  { start: { grid: gridOf('2 4 2 / 4 2 4 / 2 4 2'), score: 12 } },
  { entry: entry('Ada', 12, { variant: '3x3' }) },
);
const OVER_MANCALA = mancalaSave({ start: '0 0 0 0 0 1 25 / 1 0 2 0 0 1 18 s', moves: '6' });

const LINK_GAME = JSON.parse(fixture('browser-link-game-1.json')) as object;
const CHALLENGE = JSON.parse(fixture('browser-challenge-1.json')) as object;
const CHALLENGE_ID = challengeId(unwrap(checkDocument(SAVED_CHALLENGE, CHALLENGE)).challenge);

const DAY_LOG = JSON.parse(fixture('daily-log-1.json')) as { day: string };
const PLAYED_DAY = { [`daily:${DAY_LOG.day}`]: { ...DAY_LOG, practice: undefined } };

const mancalaReview = await formatGameLink({
  record: { format: 1, game: 'mancala', ...LOST_GAME },
  players: [],
});
const runningReview = await formatGameLink({
  record: record2048(4, '2022', 'LURD'),
  players: [],
});

/** At least one for each route. */
export const SCENES: readonly Scene[] = [
  { route: '#/', shows: 'Quit' },
  { route: '#/', press: ['Quit'], shows: 'Quit tiltsow?' },
  { route: '#/', press: ['Settings'], shows: 'Back up' },
  { route: '#/daily', shows: 'Longest' },
  { route: '#/daily/2048', shows: 'Moves left' },
  { route: '#/daily/puzzle', shows: 'Answer' },
  { route: `#/daily/2048?date=${DAY_LOG.day}`, shows: 'Practise', saves: PLAYED_DAY },
  {
    route: `#/daily?date=${DAY_LOG.day}`,
    press: ['Share'],
    shows: 'the picture',
    saves: PLAYED_DAY,
  },
  { route: '#/mancala/ladder', shows: 'Perfect' },
  { route: '#/stats', shows: 'Daily' },
  { route: '#/goodbye', shows: 'Goodbye' },
  { route: '#/2048', shows: 'Autoplay' },
  { route: '#/2048', press: ['New game'], shows: 'Record and start' },
  { route: '#/2048', shows: 'You win!', saves: { '2048': WON_2048 } },
  { route: '#/2048', shows: 'Play again', saves: { '2048': OVER_2048 } },
  { route: '#/2048/learn', shows: 'Step 1' },
  { route: '#/mancala?new', shows: 'House rules' },
  { route: '#/mancala', shows: 'Reset' },
  { route: '#/mancala', press: ['Reset'], shows: 'Reset the game?' },
  { route: '#/mancala', press: ['How to play'], shows: 'Try it on the board' },
  { route: '#/mancala', shows: 'Play again', saves: { mancala: OVER_MANCALA } },
  { route: '#/mancala/learn', shows: 'Sow pit 5' },
  { route: '#/scores', shows: 'Ada' },
  { route: '#/2048/scores', shows: 'Ada' },
  { route: '#/mancala/scores', press: ['Delete'], shows: 'Delete a score' },
  { route: '#/friends', shows: 'A link from a friend' },
  { route: '#/play/0123456789abcdef', shows: 'has no host' },
  { route: '#/mancala/live', shows: 'has no host' },
  { route: '#/2048/race', shows: 'has no host' },
  { route: '#/mancala/by-link', shows: 'Who starts' },
  { route: fixture('turn-link-1.txt').trim(), shows: 'invites you' },
  {
    route: '#/turn/k3v9x0qa-1',
    shows: 'Replay',
    saves: { 'link:turns:k3v9x0qa-1': LINK_GAME },
  },
  { route: '#/2048/challenge', shows: 'same tiles' },
  { route: fixture('challenge-link-1.txt').trim(), shows: 'Can you beat' },
  {
    route: `#/challenge/${CHALLENGE_ID}`,
    shows: 'To beat',
    saves: { [`link:challenge:${CHALLENGE_ID}`]: CHALLENGE },
  },
  { route: '#/coach', shows: 'Your games' },
  { route: '#/coach', press: ['Open a game'], shows: 'Choose a file' },
  { route: runningReview, shows: 'Retry' },
  { route: mancalaReview, shows: 'Blunder' },
  { route: `${mancalaReview}&retry`, shows: 'Show me' },
  { route: `${mancalaReview}&show=0`, shows: 'Better move' },
  { route: '#/coach/habits', shows: 'Course' },
  { route: '#/coach/practice', shows: 'Nothing is due' },
  { route: '#/mancala/course', shows: 'Bonus chains' },
  { route: '#/2048/course', shows: 'The corner' },
  { route: '#/2048/puzzles', shows: 'Answer' },
  { route: '#/2048/drills', shows: 'Finish the chain' },
  { route: '#/2048/drills?id=chain', shows: 'All drills' },
  { route: '#/mancala/puzzles', shows: 'Answer' },
  { route: '#/mancala/analysis', shows: 'Flip' },
  { route: '#/mancala/analysis', press: ['Set up'], shows: 'Done' },
  { route: '#/2048/analysis', shows: 'New tile' },
  { route: '#/2048/analysis', press: ['Set up'], shows: 'Done' },
  { route: '#/2048/analysis', press: ['Play on'], shows: 'Record it and play on' },
  { route: '#/2048/lab', press: ['Test a method'], shows: 'Use result' },
  { route: '#/2048/lab', press: ['Play a full game'], shows: 'Test on this' },
];

/** Opens the app with a score in each game. The 2048 weights never arrive, so a review stays running. */
export async function openForScenes(
  context: BrowserContext,
  page: Page,
  server: AppServer,
): Promise<void> {
  writeScores(server, [entry('Ada', 5120), entry('Ada', 30, { game: 'mancala' })]);
  await context.route('**/*.weights', () => {});
  await page.goto('/#/nowhere');
}

/** Sets a scene from whatever state the page is in. */
export async function enter(page: Page, scene: Scene): Promise<void> {
  const saves = { ...IN_PROGRESS, ...scene.saves };
  await page.evaluate(
    async ({ route, press = [], shows, saves }) => {
      const until = async <Found>(what: string, find: () => Found): Promise<NonNullable<Found>> => {
        for (const start = Date.now(); Date.now() - start < 20_000;) {
          const found = find();
          if (found) return found;
          await new Promise((done) => setTimeout(done, 5));
        }
        throw new Error(`No "${what}" on ${route}: ${document.body.textContent}`);
      };
      const showing = (text: string) =>
        until(text, () =>
          [...document.querySelectorAll('main, dialog')].some((part) =>
            part.textContent.includes(text),
          ),
        );
      location.hash = '#/nowhere';
      await showing('no screen at this address');
      sessionStorage.clear();
      for (const key of Object.keys(localStorage))
        if (key.startsWith('tiltsow:link:')) localStorage.removeItem(key);
      for (const [name, save] of Object.entries(saves)) {
        localStorage.setItem(`tiltsow:${name}`, JSON.stringify(save));
        dispatchEvent(new StorageEvent('storage', { key: `tiltsow:${name}` }));
      }
      location.hash = route;
      await until(
        'screen',
        () => !document.querySelector('main')!.textContent.includes('no screen'),
      );
      for (const name of press) {
        const named = (button: Element) =>
          !button.ariaDisabled && (button.ariaLabel ?? button.textContent).trim() === name;
        (await until(name, () => [...document.querySelectorAll('button')].find(named))).click();
      }
      await showing(shows);
      for (const dismiss of document.querySelectorAll<HTMLElement>('.notice [aria-label=Dismiss]'))
        dismiss.click();
    },
    { ...scene, saves },
  );
}
