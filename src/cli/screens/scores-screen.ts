// The score tables: the top five of each game, every entry of one, and deleting an entry.
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../core/game.js';
import { messageOf } from '../../core/result.js';
import { deleteScore, listScores, restoreScores, scoresPath } from '../../node/scores/store.js';
import type { ScoreEntry } from '../../scores/entry.js';
import { checkName } from '../../scores/name.js';
import { rank, TOP_COUNT, variantsOf, type Selection } from '../../scores/ranking.js';
import { describeUnreadable, unreadableHeading } from '../../scores/text-format.js';
import { describeTable, standardVariant } from '../../scores/variant.js';
import { scoreTableLines } from '../score-table.js';
import { Quit } from '../terminal/input.js';
import type { Space } from '../terminal/screen.js';
import { centred, clipped, padded, paint, STYLES } from '../terminal/style.js';
import { command, type Command, type Page, type Ui } from '../terminal/ui.js';
import { SCROLL_COMMANDS, scrolled } from './scrolling.js';
import * as say from '../../messages/compiled/terminal.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

const PLAIN_PAGE_LENGTH = 20;
/** A gap, the heading and the column titles. */
const LINES_AROUND_ROWS = 3;
const MIN_TABLE_WIDTH = 44;
const MIN_NAME_WIDTH = 12;
const OTHER_COLUMNS_WIDTH = 38;

const standardTable = (game: GameName): Selection => ({ game, variant: standardVariant(game) });

class ScoresScreen implements Page {
  private entries: ScoreEntry[] = [];
  /** The tables on show, ranked once and not at every redraw. */
  private ranked: { table: Selection; entries: ScoreEntry[] }[] = [];
  private top = 0;
  private pageLength = PLAIN_PAGE_LENGTH;
  private hideAssisted = false;
  private deleted: ScoreEntry | null = null;

  /** A null table is the top five of each game. */
  constructor(
    private readonly ui: Ui,
    private table: Selection | null,
  ) {}

  title(): string {
    return this.hideAssisted ? say.unassistedScores : say.highScores;
  }

  commands(): Command[] {
    const isLong = this.table !== null && (this.ranked[0]?.entries.length ?? 0) > this.pageLength;
    const scrolling = this.ui.isPlain
      ? [command('more', 'more', legends.more), command('first', 'first', legends.first)]
      : SCROLL_COMMANDS;
    return [
      { name: 'next', keys: ['right', 'tab'], legend: ['←→', legends.tables] },
      command('earlier', 'left', ''),
      ...(isLong ? scrolling : []),
      command('assisted', 'f', this.hideAssisted ? legends.showAssisted : legends.hideAssisted),
      command('delete', 'x', legends.deleteEntry),
      ...(this.deleted ? [command('undo', 'u', legends.undoTheDeletion)] : []),
      command('back', 'escape b m menu enter', legends.back),
      command('quit', 'q', legends.quit),
    ];
  }

  text(): string[] {
    return [this.title(), ...this.blocks(Infinity, TOP_COUNT).flat()];
  }

  draw({ width, height }: Space): string[] {
    this.pageLength = Math.max(1, height - 3);
    const tables = this.ranked.map(({ entries }) => entries.length);
    const linesFor = (rows: number): number =>
      tables.reduce((sum, count) => sum + LINES_AROUND_ROWS + Math.min(count, rows), -1);
    // Where the tables share the screen, each shows as many of its best as fit.
    let best = TOP_COUNT;
    while (best > 1 && linesFor(best) > height) best--;
    const lines = this.blocks(width, best).flatMap((block) => {
      const [heading, columns, ...rows] = block.map((line) => clipped(line, width));
      const title = padded(paint(heading!, STYLES.accent), Math.min(width, MIN_TABLE_WIDTH));
      return ['', title, paint(columns!, STYLES.faint), ...rows];
    });
    return centred(lines.length > height ? lines.slice(1) : lines, width);
  }

  async run(): Promise<void> {
    this.ui.clear();
    await this.change(() => Promise.resolve());
    for (;;) {
      this.ui.show(this);
      const { name } = await this.ui.read(this);
      if (name === 'back') return this.ui.clear();
      if (name === 'quit') throw new Quit();
      if (name === 'next' || name === 'earlier') this.turn(name === 'next' ? 1 : -1);
      else if (name === 'assisted') {
        this.hideAssisted = !this.hideAssisted;
        this.rankTables();
      } else if (name === 'delete') await this.change(() => this.deleteOne());
      else if (name === 'undo') await this.change(() => this.restore());
      else this.top = scrolled(this.top, name, this.pageLength, this.ranked[0]!.entries.length);
    }
  }

  /** Runs something that may fail on the disk, and then reads the scores afresh. */
  private async change(action: () => Promise<void>): Promise<void> {
    try {
      await action();
      const { entries, unreadable } = await listScores();
      this.entries = entries;
      if (unreadable.length > 0)
        this.ui.tell(
          `${unreadableHeading(scoresPath(), unreadable)} ${describeUnreadable(unreadable[0]!)}`,
        );
    } catch (error) {
      if (error instanceof Quit) throw error;
      this.ui.tell(messageOf(error), 'warning');
    }
    this.rankTables();
  }

  private rankTables(): void {
    const { hideAssisted } = this;
    this.top = 0;
    this.ranked = (this.table ? [this.table] : GAME_NAMES.map(standardTable)).map((table) => ({
      table,
      entries: rank(this.entries, { ...table, hideAssisted }),
    }));
  }

  private turn(step: number): void {
    const tables = GAME_NAMES.flatMap((game) =>
      [...new Set([standardVariant(game), ...variantsOf(this.entries, game)])].map((variant) => ({
        game,
        variant,
      })),
    );
    const all = [null, ...tables];
    const current = all.findIndex(
      (table) => table?.game === this.table?.game && table?.variant === this.table?.variant,
    );
    this.table = all.at((current + step) % all.length)!;
    this.rankTables();
  }

  private async deleteOne(): Promise<void> {
    const { ui, hideAssisted } = this;
    const games = GAME_NAMES.map((game) => command(game, game.charAt(0), GAME_TITLES[game]));
    const game = this.table?.game ?? (await ui.choose(say.askScoresGame, games));
    const name = game && (await ui.ask(say.askScoresName, '', checkName));
    const ends = [command('highest', 'h', legends.highest), command('lowest', 'l', legends.lowest)];
    const which = name && (await ui.choose(say.askWhichScore({ name }), ends));
    if (!game || !name || !which) return;
    const entry = await deleteScore({ game, ...this.table, hideAssisted, name, which });
    if (!entry.ok) return ui.tell(entry.error.message, 'warning');
    this.deleted = entry.value;
    ui.tell(say.scoreDeleted({ name: entry.value.name, which, score: entry.value.score }));
  }

  private async restore(): Promise<void> {
    await restoreScores([this.deleted!]);
    this.ui.tell(say.scoreIsBack({ name: this.deleted!.name }));
    this.deleted = null;
  }

  /** For each table on show: a heading, the column titles, and its rows. */
  private blocks(maxWidth: number, best: number): string[][] {
    // Forty wide characters would push the score off the screen.
    const nameWidth = Math.max(MIN_NAME_WIDTH, maxWidth - OTHER_COLUMNS_WIDTH);
    return this.ranked.map(({ table, entries }) => {
      const [top, length] = this.table ? [this.top, this.pageLength] : [0, best];
      const heading = say.tableHeading({
        table: describeTable(table.game, table.variant),
        count: entries.length,
      });
      if (entries.length === 0) return [heading, say.noScores];
      const shown = entries
        .slice(top, top + length)
        .map((entry) => ({ ...entry, name: clipped(entry.name, nameWidth) }));
      return [heading, ...scoreTableLines(shown, { firstRank: top + 1, maxWidth })];
    });
  }
}

/** Shows one table, or the top five of each game, until the player goes back. */
export function showScores(ui: Ui, table: Selection | null): Promise<void> {
  return new ScoresScreen(ui, table).run();
}
