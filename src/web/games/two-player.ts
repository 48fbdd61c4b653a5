// What a game for two supplies, so that the play, set-up, link, ladder and review screens serve it.
import type { ComponentChildren, VNode } from 'preact';
import type { GameName } from '../../core/game.js';
import type { Timeline } from '../../core/timeline.js';
import {
  fairnessOffered,
  withFairness,
  type Computer,
  type Fairness,
  type TwoPlayerKind,
  type TwoPlayerRecord,
} from '../../core/two-player.js';
import type { Match } from '../../play/match.js';
import type { SaveCollection } from '../../play/save.js';
import type { Actions } from '../ui/button.js';
import type { BoardAdapter, GameBoardProps } from './adapter.js';

/** What the forms that start a game remember about it. */
export interface Choices extends Fairness {
  readonly level: string;
  readonly rules?: object;
}

/** What the board of a game for two also takes. */
export interface TableBoardProps<Frame> extends GameBoardProps<Frame, number> {
  /** By seat, beside the name plates. */
  clocks?: readonly ComponentChildren[] | undefined;
  speech?: readonly (string | undefined)[];
  /** A sentence on the screen names the last move, so the board shows which it was. */
  namesLastMove?: boolean;
}

export interface TwoPlayerView<
  R extends TwoPlayerRecord = TwoPlayerRecord,
  S = unknown,
  E = unknown,
> extends BoardAdapter<Timeline<S, number, E>, number> {
  readonly kind: TwoPlayerKind<R, S, E> & { readonly name: GameName };
  readonly saves: SaveCollection<Match<R, S, E>>;
  readonly choices: {
    readonly value: Choices;
    update(changes: Partial<Omit<Choices, 'rules'>>): void;
  };
  /** How to make a move, for help. */
  readonly controls: string;
  /** A sentence on each kind of fair start that the game offers. */
  readonly fairnessNotes?: Partial<Record<keyof Fairness, string>>;
  /** The fields for the house rules. Each change goes to `choices` at once. */
  RuleFields?(this: void): VNode;
  /** A position as a decoration. */
  Picture(this: void, props: { position: S; class: string }): VNode;
  Board(this: void, props: TableBoardProps<Timeline<S, number, E>>): VNode;
  /** The game's own items of the menu. */
  menu(): Actions;
  computer(): Promise<Computer<R, S>>;
  /** The analysis board, after `at` of the timeline's moves. */
  analysisLink(origin: R, timeline: Timeline<S, number, E>, at: number): string;
}

export type TwoPlayerViewLoader = (game: string) => Promise<TwoPlayerView>;

/** The game that the forms' choices describe. A random start is still to be drawn. */
export function chosenRecord(
  { kind, choices }: TwoPlayerView,
  offered = fairnessOffered(kind),
): TwoPlayerRecord {
  const fairness = Object.fromEntries(offered.map((key) => [key, choices.value[key]]));
  return withFairness(kind.newRecord(choices.value.rules), fairness);
}
