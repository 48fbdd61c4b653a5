// What every page of a sowing game has: the board between the two names, a cursor, and the keys that sow.
import { fail, ok, type Result } from '../../../core/result.js';
import { printable } from '../../../core/text.js';
import { undo } from '../../../core/timeline.js';
import type { TwoPlayerRecord, Warning } from '../../../core/two-player.js';
import {
  bySide,
  HOLE_COUNT,
  opponentOf,
  pitAt,
  pitHole,
  PITS,
  SIDES,
  storeHole,
  storeOf,
  type Position,
  type Side,
} from '../../../games/sowing/board.js';
import { boardStateOf, type SowingKind } from '../../../games/sowing/kind.js';
import { describeMatch } from '../../../play/match-narration.js';
import { MatchSession } from '../../../play/match-session.js';
import { namesIn, nearSeat, type Match } from '../../../play/match.js';
import type { Space } from '../../terminal/screen.js';
import { centred, clipped, paint, STYLES } from '../../terminal/style.js';
import { command, type Command, type Order, type Page, type Ui } from '../../terminal/ui.js';
import { YES_OR_NO } from '../../screens/app.js';
import { describePlay } from '../../screens/results.js';
import { framesOf, SowingAnimation } from './animation.js';
import { drawTable, columnOfHole } from './board.js';
import * as say from '../../../messages/compiled/terminal.js';
import * as legends from '../../../messages/compiled/terminal-keys.js';

const HOLES = Array.from({ length: HOLE_COUNT }, (_, hole) => hole);
const PIT_KEYS = PITS.map(String);

const PLAIN_SOWING: readonly Command[] = [
  { name: '1 to 6', keys: [], legend: ['1 to 6', legends.sow] },
  { name: 'pit', keys: [...PIT_KEYS, '0', '7', '8', '9'] },
  { name: 'hole', keys: [...SIDES, 'store'] },
];
/** On the full screen. A key pressed twice must not play the opponent's move too. */
export const SCREEN_SOWING: readonly Command[] = [
  { name: 'pit', keys: PIT_KEYS, legend: ['1–6', legends.sow], isSingle: true },
  {
    name: 'cursor',
    keys: ['left', 'right', 'up', 'down', ...'wasd'],
    legend: ['←↑→↓', legends.point],
  },
  {
    name: 'pointed',
    keys: ['enter', ' '],
    legend: [legends.enterKey, legends.sowThere],
    isSingle: true,
  },
];

export const SWAP = { ...command('swap', 'x', legends.swapSides), isSingle: true };

export type SowingMatch = Match<TwoPlayerRecord, Position>;

export abstract class SowingPage<Session extends MatchSession<SowingMatch>> implements Page {
  readonly animation: SowingAnimation;
  private cursor = { column: 3, isNear: true };

  constructor(
    protected readonly ui: Ui,
    protected readonly kind: SowingKind,
    protected readonly session: Session,
  ) {
    this.animation = new SowingAnimation(() => ui.refresh());
  }

  abstract title(): string;
  abstract commands(): Command[];

  /** Plays what one of the sowing commands asks for. Undefined for any other. */
  async sow(order: Order<string>): Promise<Result<unknown> | undefined> {
    const pit = this.pitOf(order);
    if (!pit?.ok) return pit;
    // A script cannot answer, but the warning was printed with the board.
    const warning = this.ui.isScripted ? undefined : this.warningOf(pit.value);
    if (warning) {
      const { moves } = this.game.timeline;
      const answer = await this.ui.choose(say.askToSow(warning), YES_OR_NO);
      if (answer !== 'yes' || this.game.timeline.moves !== moves) return ok(undefined);
    }
    return this.session.move(pit.value);
  }

  /** Animates the move that has just been made, which had these events. */
  showMove(events: readonly unknown[]): void {
    const before = undo(this.game.timeline).state.holes;
    this.animation.play(framesOf(before, this.kind.movementsOf(events)));
  }

  /** The hole under the cursor. Either row ends in both stores. */
  private get pointedHole(): number {
    const { column, isNear } = this.cursor;
    const inColumn = HOLES.filter((hole) => columnOfHole(hole, this.near).column === column);
    return inColumn.find((hole) => columnOfHole(hole, this.near).isNear === isNear) ?? inColumn[0]!;
  }

  /** Moves the cursor by an arrow key or its letter. */
  point(key: string): void {
    const { column, isNear } = this.cursor;
    const step = { left: -1, a: -1, right: 1, d: 1 }[key];
    this.cursor = step
      ? { column: Math.min(7, Math.max(0, column + step)), isNear }
      : { column, isNear: key === 'down' || key === 's' };
  }

  /** Moves the cursor to a pit of the side to move. */
  pointAt(pit: number): void {
    this.cursor = columnOfHole(pitHole(this.game.timeline.state.turn, pit), this.near);
  }

  /** Brings the cursor to the row of the person who moves next. */
  followTurn(): void {
    const { seats, timeline } = this.game;
    this.cursor.isNear =
      seats.some(({ kind }) => kind !== 'local') || timeline.state.turn === this.near;
  }

  text(): string[] {
    const { state } = this.game.timeline;
    const rows = [opponentOf(this.near), this.near].map((side) => {
      const pits = PITS.map((pit) => state.holes[pitHole(side, pit)]).join(' ');
      return say.sideInPlain({ name: this.nameOf(side), side, pits, store: storeOf(state, side) });
    });
    const warnings = PITS.flatMap((pit) => {
      const warning = this.warningOf(pit);
      return warning ? say.pitWarning({ pit, ...warning }) : [];
    });
    return [...rows, `${describeMatch(this.game)}.${this.length()}`, ...warnings];
  }

  draw({ width, hasColour }: Space): string[] {
    const { session, near } = this;
    const { frame } = this.animation;
    const { state } = this.game.timeline;
    const mover = frame || !session.mover ? null : state.turn;
    const isPersonsTurn = mover !== null && !session.isWaiting;
    const view = {
      holes: frame?.holes ?? state.holes,
      lit: frame?.lit ?? [],
      near,
      legal: isPersonsTurn ? boardStateOf(this.kind, this.game.timeline).legal : [],
      cursor: isPersonsTurn ? this.pointedHole : null,
      hinted: session.hintedMove === undefined ? null : pitHole(state.turn, session.hintedMove),
    };
    const names = SIDES.map((side) => this.nameOf(side));
    const lines = drawTable(view, names, mover, hasColour);
    return [...centred(lines, width), ...centred([this.status(width)], width)];
  }

  /** Once the game is over, they are not listed. */
  protected sowingCommands(): readonly Command[] {
    const sowing = this.ui.isPlain ? PLAIN_SOWING : SCREEN_SOWING;
    return this.isFinished ? sowing.map(({ name, keys }) => ({ name, keys })) : sowing;
  }

  protected get isFinished(): boolean {
    return !this.session.mover && !this.animation.frame;
  }

  /** Follows whose turn it is. */
  protected activity(): string {
    return '';
  }

  private pitOf({ name, key, argument }: Order<string>): Result<number> | undefined {
    if (name === 'pointed') return this.pitIn(this.pointedHole);
    if (name === 'pit' && key !== 'pit') return ok(Number(key));
    return name === 'pit' || name === 'hole' ? this.pitNamed(key, argument) : undefined;
  }

  /** Only for a pit that the person at this terminal may sow. */
  private warningOf(pit: number): Warning | undefined {
    const { game, state } = this.game.timeline;
    const isOpen = this.session.mover?.kind === 'local' && game.legalMoves(state).includes(pit);
    return isOpen ? this.kind.narration.warning?.(state, pit) : undefined;
  }

  private pitIn(hole: number): Result<number> {
    const game = this.session.awaitingLocalMove();
    return game.ok ? pitAt(game.value.timeline.state, hole) : game;
  }

  /** The pit in a hole that plain text names: `pit 3`, `north 3`, `south store`, or `store`. */
  private pitNamed(word: string, rest: string): Result<number> {
    const side = SIDES.find((name) => name === word) ?? this.game.timeline.state.turn;
    if (word === 'store' || rest.toLowerCase() === 'store') return this.pitIn(storeHole(side));
    if (/^[1-6]$/.test(rest)) return this.pitIn(pitHole(side, Number(rest)));
    return fail('no-such-pit', say.nameAPit);
  }

  protected get game(): SowingMatch {
    return this.session.game!;
  }

  private get near(): Side {
    return SIDES[nearSeat(this.game)]!;
  }

  protected nameOf(side: Side): string {
    return printable(bySide(namesIn(this.game))[side]);
  }

  /** Follows the result of a finished game. */
  private length(): string {
    return this.session.mover ? '' : ` ${describePlay(this.ui, this.game)}`;
  }

  private status(width: number): string {
    const { frame } = this.animation;
    if (frame)
      return frame.inHand > 0
        ? paint(say.inHand({ piece: this.kind.piece, count: frame.inHand }), STYLES.faint)
        : '';
    const rest = this.session.mover ? this.activity() : `.${this.length()}`;
    const text = clipped(printable(describeMatch(this.game) + rest), width, 'end');
    return paint(text, this.session.mover ? STYLES.strong : STYLES.good);
  }
}
