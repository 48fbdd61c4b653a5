// What the Mancala screen shows: the board between the two names, a cursor, and the keys that apply.
import { counted, printable } from '../../core/text.js';
import {
  HOLE_COUNT,
  isOver,
  opponentOf,
  pitHole,
  PITS,
  SIDES,
  storeOf,
  type Side,
} from '../../games/mancala/position.js';
import { explainRules, summariseRules } from '../../games/mancala/rules-text.js';
import { describeStanding } from '../../session/mancala-narration.js';
import {
  namesOf,
  nearSide,
  rulesOf,
  seatAt,
  type MancalaMatch,
} from '../../session/mancala-save.js';
import type { MancalaSession } from '../../session/mancala-session.js';
import type { Space } from '../terminal/screen.js';
import { centred, clipped, paint, STYLES, widthOf } from '../terminal/style.js';
import { command, type Command, type Page, type Ui } from '../terminal/ui.js';
import { COMMON_COMMANDS } from './app.js';
import { BOARD_WIDTH, drawBoard, placeOf } from './board-mancala.js';
import type { Section } from './help.js';
import { SowingAnimation } from './sowing.js';

const HOLES = Array.from({ length: HOLE_COUNT }, (_, hole) => hole);
const PIT_KEYS = PITS.map(String);
const NEW_GAME = command('new', 'n', 'new game');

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

export class PageMancala implements Page {
  readonly animation: SowingAnimation;
  private cursor = { column: 3, isNear: true };

  constructor(
    private readonly ui: Ui,
    private readonly session: MancalaSession,
  ) {
    this.animation = new SowingAnimation(() => ui.refresh());
  }

  /** The hole under the cursor. Either row ends in both stores. */
  get pointedHole(): number {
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

  help(): Section[] {
    const text = this.ui.isPlain
      ? 'Type a pit’s number; pit 6 is next to your store. Your pit 1 is across from the other side’s pit 6. An empty line prints the board again.'
      : 'Press a pit’s number, or point at it and press Enter. A game with undo or a hint is ranked, and marked as assisted. Every move is saved.';
    return [...explainRules(rulesOf(this.game)), { title: 'Playing', text }];
  }

  title(): string {
    const unsaved = this.session.problem?.kind === 'unsaved' ? ' · not being saved' : '';
    return `Mancala · ${summariseRules(rulesOf(this.game))}${unsaved}`;
  }

  commands(): Command[] {
    const sowing = this.ui.isPlain ? PLAIN_SOWING : SCREEN_SOWING;
    if (isOver(this.game.timeline.state) && !this.animation.frame) {
      const unlisted = sowing.map(({ name, keys }) => ({ name, keys }));
      return [command('again', 'g', 'play again'), NEW_GAME, ...unlisted, ...COMMON_COMMANDS];
    }
    const others = [command('undo', 'u z'), command('hint', 'h'), command('reset', 'r'), NEW_GAME];
    return [...sowing, ...others, ...COMMON_COMMANDS];
  }

  text(): string[] {
    const { state } = this.game.timeline;
    const rows = [opponentOf(this.near), this.near].map((side) => {
      const pits = PITS.map((pit) => state.holes[pitHole(side, pit)]).join(' ');
      return `${this.nameOf(side)}, ${side}: pits ${pits}, store ${storeOf(state, side)}.`;
    });
    return [...rows, `${describeStanding(state, namesOf(this.game))}.`];
  }

  draw({ width, hasColour }: Space): string[] {
    const { session, near } = this;
    const { frame } = this.animation;
    const { state } = this.game.timeline;
    const mover = frame || isOver(state) ? null : state.turn;
    const isPersonsTurn = mover !== null && !session.isWaiting;
    const board = drawBoard(
      {
        holes: frame?.holes ?? state.holes,
        lit: frame?.lit ?? [],
        near,
        mover: isPersonsTurn ? mover : null,
        cursor: isPersonsTurn ? this.pointedHole : null,
        hinted: session.hint && pitHole(state.turn, session.hint.best),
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

  private get game(): MancalaMatch {
    return this.session.game!;
  }

  private get near(): Side {
    return nearSide(this.game);
  }

  private nameOf(side: Side): string {
    const seat = seatAt(this.game, side);
    return printable(seat.name) + (seat.kind === 'engine' ? ` (${seat.level})` : '');
  }

  private status(width: number): string {
    const { frame } = this.animation;
    if (frame)
      return frame.inHand > 0
        ? paint(`${counted(frame.inHand, 'stone')} in hand`, STYLES.faint)
        : '';
    const { timeline } = this.game;
    const standing = printable(describeStanding(timeline.state, namesOf(this.game)));
    const text = clipped(this.session.thinking ? `${standing}: thinking…` : standing, width, 'end');
    return paint(text, isOver(timeline.state) ? STYLES.good : STYLES.strong);
  }
}
