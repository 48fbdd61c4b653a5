// The menu: the games, the day's game, the high scores, and the way out.
import { GAME_NAMES, GAME_TITLES } from '../../core/game.js';
import { printable } from '../../core/text.js';
import { formatList } from '../../messages/format.js';
import { dailyChallenges, today } from '../../node/saves/daily.js';
import { Canvas } from '../terminal/canvas.js';
import { Quit } from '../terminal/input.js';
import { centred, clipped, padded, paint, STYLES } from '../terminal/style.js';
import { command, type Page, type Ui } from '../terminal/ui.js';
import type { App, GameScreen } from './app.js';
import { showScores } from './scores-screen.js';
import * as say from '../../messages/compiled/terminal.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

const SUBTITLE = formatList(GAME_NAMES.map((game) => GAME_TITLES[game]));
const LIST_WIDTH = 48;
/** Scripts pick these by number, so the others go by their first letter. */
const NUMBERED = ['mancala', '2048', 'scores', 'quit'];
const ITEMS = [...GAME_NAMES, 'daily', 'scores', 'quit'] as const;
const keyOf = (item: string): string => String(NUMBERED.indexOf(item) + 1 || item.charAt(0));
const LABELS = { ...GAME_TITLES, daily: say.daily, scores: say.highScores, quit: say.quit };

/** The name as seven tiles, in the colours of the board's. */
function logo(hasColour: boolean): string[] {
  const canvas = new Canvas(7 * 9 - 2, 3);
  [195, 116, 73, 176, 211, 209, 220].forEach((colour, index) => {
    const box = { x: index * 9, y: 0, width: 7, height: 3 };
    if (hasColour) canvas.fill(box, colour);
    else canvas.outline(box);
    canvas.label(box, 1, 'TILTSOW'.charAt(index), { fg: 16, bold: true });
  });
  return canvas.lines();
}

async function playToday(ui: Ui): Promise<void> {
  const { playDaily } = await import('./daily-screen.js');
  ui.clear();
  await playDaily(ui, dailyChallenges(today()), true);
}

/** Shows the menu, and whatever is picked from it, until the player quits. */
export async function showMenu(app: App): Promise<never> {
  const { ui } = app;
  let focus = 0;
  const games = new Map<string, { screen: GameScreen; blurb: string }>();
  for (const game of GAME_NAMES)
    games.set(game, { screen: await app.screenOf(game), blurb: app.views[game].blurb });
  const progressOf = (item: string): string => {
    const screen = games.get(item)?.screen;
    return screen?.session.inProgress
      ? say.continueGame({ standing: printable(screen.summary()) })
      : '';
  };
  const page: Page = {
    title: () => '',
    text: () => [
      `tiltsow: ${SUBTITLE}`,
      ...ITEMS.map(
        (item) => `${keyOf(item)}. ${[LABELS[item], progressOf(item)].filter(Boolean).join('. ')}`,
      ),
    ],
    commands: () => [
      ...ITEMS.map((item) =>
        command(
          item,
          `${keyOf(item)} ${item === 'scores' ? 't' : item.charAt(0)}`,
          ui.isPlain ? item : '',
        ),
      ),
      ...(ui.isPlain
        ? []
        : [
            {
              name: 'point',
              keys: ['up', 'down', 'w', 's'],
              legend: ['↑↓', legends.choose] as const,
            },
            command('open', 'enter', legends.open),
            command('quit', 'q', legends.quit),
          ]),
    ],
    draw({ width, hasColour }) {
      const list = ITEMS.flatMap((item, index) => {
        const label = `${index === focus ? '›' : ' '} ${keyOf(item)}  ${LABELS[item]}`.padEnd(19);
        const note = clipped(
          progressOf(item) || (games.get(item)?.blurb ?? ''),
          LIST_WIDTH - label.length,
        );
        const style = progressOf(item) ? STYLES.good : STYLES.faint;
        const line =
          paint(label, index === focus ? STYLES.accent : STYLES.strong) + paint(note, style);
        return ['', padded(line, LIST_WIDTH)];
      });
      return [logo(hasColour), [''], [SUBTITLE], list].flatMap((block) => centred(block, width));
    },
  };

  for (;;) {
    ui.show(page);
    for (const game of GAME_NAMES) app.reportProblem(game, games.get(game)!.screen.session);
    const { name, key } = await ui.read(page);
    if (name === 'point')
      focus = (focus + (key === 'up' || key === 'w' ? -1 : 1) + ITEMS.length) % ITEMS.length;
    const item = name === 'open' ? ITEMS[focus] : ITEMS.find((known) => known === name);
    if (item === 'quit') throw new Quit();
    if (item === undefined) continue;
    focus = ITEMS.indexOf(item);
    if (item === 'daily') await playToday(ui);
    else await (games.get(item)?.screen.run() ?? showScores(ui, null));
    ui.clear();
  }
}
