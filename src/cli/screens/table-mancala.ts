// What every page of Mancala has: the board between the two names, a cursor, and the keys that sow.
import { fail, type Result } from '../../core/result.js';
import { counted, printable } from '../../core/text.js';
import {
  HOLE_COUNT,
  opponentOf,
  pitHole,
  PITS,
  SIDES,
  storeHole,
  storeOf,
  type Side,
} from '../../games/mancala/position.js';
import { nearSide, playHole, seatAt, type MancalaMatch } from '../../session/mancala-save.js';
import { describeMatch } from '../../session/match-narration.js';
import { MatchSession } from '../../session/match-session.js';
import type { Space } from '../terminal/screen.js';
import { centred, clipped, paint, STYLES, widthOf } from '../terminal/style.js';
import { command, type Command, type Order, type Page, type Ui } from '../terminal/ui.js';
import { BOARD_WIDTH, drawBoard, placeOf } from './board-mancala.js';
import { describePlay } from './results.js';
import { SowingAnimation } from './sowing.js';

const HOLES = Array.from({ length: HOLE_COUNT }, (_, hole) => hole);
const PIT_KEYS = PITS.map(String);

const PLAIN_SOWING: readonly Command[] = [
  { name: '1 to 6', keys: [], legend: ['1 to 6', 'sow'] },
  { name: 'pit', keys: [...PIT_KEYS, '0', '7', '8', '9'] },
  { name: 'hole', keys: [...SIDES, 'store'] },
];
/** On the full screen. A key pressed twice must not play the opponent's move too. */
export const SCREEN_SOWING: readonly Command[] = [
  { name: 'pit', keys: PIT_KEYS, legend: ['1–6', 'sow'], isSingle: true },
  { name: 'cursor', keys: ['left', 'right', 'up', 'down', ...'wasd'], legend: ['←↑→↓', 'point'] },
  { name: 'pointed', keys: ['enter', ' '], legend: ['Enter', 'sow there'], isSingle: true },
];

export const SWAP = { ...command('swap', 'x', 'swap sides'), isSingle: true };

export abstract class TablePage<Session extends MatchSession<MancalaMatch>> implements Page {
  readonly animation: SowingAnimation;
  private cursor = { column: 3, isNear: true };

  constructor(
    protected readonly ui: Ui,
    protected readonly session: Session,
  ) {
    this.animation = new SowingAnimation(() => ui.refresh());
  }

  abstract title(): string;
  abstract commands(): Command[];

  /** Plays what one of the sowing commands asks for. Undefined for any other. */
  sow({ name, key, argument }: Order<string>): Result<unknown> | undefined {
    if (name === 'pointed') return playHole(this.session, this.pointedHole);
    if (name === 'pit' && key !== 'pit') return this.session.move(Number(key));
    return name === 'pit' || name === 'hole' ? this.playNamed(key, argument) : undefined;
  }

  /** The hole under the cursor. Either row ends in both stores. */
  private get pointedHole(): number {
    const { column, isNear } = this.cursor;
    const inColumn = HOLES.filter((hole) => placeOf(hole, this.near).column === column);
    return inColumn.find((hole) => placeOf(hole, this.near).isNear === isNear) ?? inColumn[0]!;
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
    this.cursor = placeOf(pitHole(this.game.timeline.state.turn, pit), this.near);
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
      return `${this.nameOf(side)}, ${side}: pits ${pits}, store ${storeOf(state, side)}.`;
    });
    return [...rows, `${describeMatch(this.game)}.${this.length()}`];
  }

  draw({ width, hasColour }: Space): string[] {
    const { session, near } = this;
    const { frame } = this.animation;
    const { state } = this.game.timeline;
    const mover = frame || !session.mover ? null : state.turn;
    const isPersonsTurn = mover !== null && !session.isWaiting;
    const board = drawBoard(
      {
        holes: frame?.holes ?? state.holes,
        lit: frame?.lit ?? [],
        near,
        mover: isPersonsTurn ? mover : null,
        cursor: isPersonsTurn ? this.pointedHole : null,
        hinted: this.hinted(),
      },
      hasColour,
    );
    const [far, own] = [opponentOf(near), near].map((side) =>
      paint(
        clipped(this.nameOf(side), BOARD_WIDTH - 4),
        side === mover ? STYLES.accent : STYLES.plain,
      ),
    );
    const lines = [`  ${far}`, ...board, ' '.repeat(BOARD_WIDTH - 2 - widthOf(own!)) + own];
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

  protected hinted(): number | null {
    return null;
  }

  /** Follows whose turn it is. */
  protected activity(): string {
    return '';
  }

  /** Plays a hole that plain text names: `pit 3`, `north 3`, `south store`, or `store`. */
  private playNamed(word: string, rest: string): Result<unknown> {
    const side = SIDES.find((name) => name === word) ?? this.game.timeline.state.turn;
    if (word === 'store' || rest.toLowerCase() === 'store')
      return playHole(this.session, storeHole(side));
    if (/^[1-6]$/.test(rest)) return playHole(this.session, pitHole(side, Number(rest)));
    return fail('no-such-pit', 'Name a pit from 1 to 6.');
  }

  protected get game(): MancalaMatch {
    return this.session.game!;
  }

  private get near(): Side {
    return nearSide(this.game);
  }

  protected nameOf(side: Side): string {
    const seat = seatAt(this.game, side);
    return printable(seat.name) + (seat.kind === 'engine' ? ` (${seat.level})` : '');
  }

  /** Follows the result of a finished game. */
  private length(): string {
    return this.session.mover ? '' : ` ${describePlay(this.ui, this.game)}`;
  }

  private status(width: number): string {
    const { frame } = this.animation;
    if (frame)
      return frame.inHand > 0
        ? paint(`${counted(frame.inHand, 'stone')} in hand`, STYLES.faint)
        : '';
    const rest = this.session.mover ? this.activity() : `.${this.length()}`;
    const text = clipped(printable(describeMatch(this.game) + rest), width, 'end');
    return paint(text, this.session.mover ? STYLES.strong : STYLES.good);
  }
}
