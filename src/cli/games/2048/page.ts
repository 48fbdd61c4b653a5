// What the 2048 screen shows: the tiles, a panel beside them, and the keys that apply.
import { formatNumber } from '../../../messages/format.js';
import { printedGrid } from '../../../games/2048/rules/print.js';
import { describeEnding2048, DIRECTION_NAMES } from '../../../games/2048/play/narration.js';
import { compareDirections } from '../../../games/2048/play/advice.js';
import type { Session2048 } from '../../../games/2048/play/session.js';
import { formatPlayed } from '../../../play/ending-narration.js';
import type { Space } from '../../terminal/screen.js';
import { paint, STYLES, wrapped } from '../../terminal/style.js';
import { command, type Command, type Page, type Ui } from '../../terminal/ui.js';
import { COMMON_COMMANDS, REVIEW, WHY } from '../../screens/app.js';
import type { Autoplayer } from './autoplay.js';
import type { Section } from '../../screens/help.js';
import { figureLine, moveCommands, PANEL_WIDTH, SlidingBoard } from './sliding-board.js';
import { describePlay } from '../../screens/results.js';

const ARROWS = { left: '←', up: '↑', right: '→', down: '↓' };

const UNDO = command('undo', 'u z');
const NEW_GAME = command('new', 'n', 'new game');

export function help2048(isPlain: boolean): Section[] {
  const moves = isPlain
    ? 'Type left, right, up or down, or w, a, s or d; several letters make several moves. An empty line prints the board again.'
    : 'Press an arrow key, or W, A, S or D.';
  const autoplay = isPlain
    ? 'autoplay lets the computer play to the end, or a number of moves as in "autoplay 10". Enter stops it.'
    : 'p lets the computer play. + and - change its speed, and any other key takes over.';
  return [
    {
      title: 'Goal',
      text: 'Make a 2048 tile, and go on for as long as you like. The game ends when no tile can move.',
    },
    {
      title: 'Move',
      text: `${moves} Every tile slides as far as it can, and a new 2 or 4 appears.`,
    },
    {
      title: 'Merge',
      text: 'Two equal tiles that meet become one, worth their sum, which is added to your score.',
    },
    {
      title: 'Undo, hint',
      text: 'u takes back a move and r plays it again. h compares the four directions, and e then says why. A game with either is ranked, and marked as assisted.',
    },
    { title: 'Autoplay', text: `${autoplay} Such a game is not ranked.` },
    { title: 'New game', text: 'n starts again, at any size from 3×3 to 8×8.' },
    { title: 'Saving', text: 'Every move is saved, so quit whenever you like.' },
  ];
}

export class Page2048 implements Page {
  topScore = 0;
  readonly board: SlidingBoard;

  constructor(
    private readonly ui: Ui,
    private readonly session: Session2048,
    private readonly autoplayer: Autoplayer,
  ) {
    this.board = new SlidingBoard(ui);
  }

  title(): string {
    const { size, problem } = this.session;
    return `2048 · ${size}×${size}${problem?.kind === 'unsaved' ? ' · not being saved' : ''}`;
  }

  commands(): Command[] {
    const { phase, standing, autoplaying } = this.session;
    if (autoplaying) {
      return [
        command('faster', '+ ='),
        command('slower', '- _'),
        { name: 'take over', keys: [], legend: ['any other key', 'take over'] },
      ];
    }
    const moves = moveCommands(phase === 'playing', this.ui.isPlain);
    if (phase === 'playing') {
      return [
        ...moves,
        UNDO,
        command('redo', 'r y'),
        command('hint', 'h'),
        ...(this.session.hint ? [WHY] : []),
        command('autoplay', 'p auto'),
        NEW_GAME,
        ...COMMON_COMMANDS,
      ];
    }
    const choices =
      phase === 'won'
        ? [command('continue', 'c enter', 'keep going'), command('stop', 'x', 'stop here')]
        : [
            command('again', 'g', 'play again'),
            REVIEW,
            ...(standing.kind === 'recorded' ? [command('name', 'e', 'change name')] : []),
          ];
    return [...choices, ...moves, UNDO, NEW_GAME, ...COMMON_COMMANDS];
  }

  text(): string[] {
    const { grid, score } = this.session.game.timeline.state;
    const rows = printedGrid(grid).trimEnd().split('\n');
    const ending = describeEnding2048(this.session.game);
    return [
      ...rows.map((row) => row.trimEnd()),
      `Score ${formatNumber(score)}. Best ${formatNumber(this.best)}.`,
      ...(ending ? [`${ending.spoken} ${describePlay(this.ui, this.session.game)}`] : []),
    ];
  }

  draw(space: Space): string[] {
    return this.board.draw(space, this.session.game.timeline.state.grid, this.panel());
  }

  private get best(): number {
    const { ranked, timeline } = this.session.game;
    return Math.max(this.topScore, ranked ? timeline.state.score : 0);
  }

  private panel(): string[] {
    const { timeline, assisted, ranked, playedMs } = this.session.game;
    const hasTime = playedMs !== undefined && this.session.phase !== 'playing';
    const standing = ranked ? (assisted ? 'assisted' : '') : 'not ranked';
    return [
      '',
      figureLine('Score', timeline.state.score),
      figureLine('Best', this.best),
      figureLine('Moves', timeline.moves.length),
      ...(hasTime ? [figureLine('Time', formatPlayed(playedMs))] : []),
      paint(standing.padStart(PANEL_WIDTH), STYLES.faint),
      '',
      ...this.notice(),
    ];
  }

  private notice(): string[] {
    const { game, hint, autoplaying } = this.session;
    const ending = describeEnding2048(game);
    if (autoplaying) {
      const caveat = autoplaying.note ? [paint('rough guesses', STYLES.faint)] : [];
      return [paint('Autoplay', STYLES.good), ...this.autoplayer.describeSpeed(), ...caveat];
    }
    if (ending) {
      const title = wrapped(ending.title, PANEL_WIDTH).map((line) => paint(line, STYLES.good));
      return [...title, ...wrapped(ending.detail, PANEL_WIDTH)];
    }
    if (!hint) return [];
    const verdicts = compareDirections(hint).map(({ direction, isBest, verdict, risk }) => {
      const label = `${ARROWS[direction]} ${DIRECTION_NAMES[direction]}`;
      const style = isBest ? STYLES.good : STYLES.plain;
      return paint(
        label +
          `${risk && isBest ? `${verdict} ` : ''}${risk ?? verdict}`.padStart(
            PANEL_WIDTH - label.length,
          ),
        style,
      );
    });
    return [paint(hint.risk ? 'Hint, with risks' : 'Hint', STYLES.faint), ...verdicts];
  }
}
