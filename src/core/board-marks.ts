// What a board points out, named by its meaning. Each game's board decides how that looks.

export interface Marks<Move> {
  /** The move that was played from here; `mistake` if it was an error. */
  readonly played?: Move;
  readonly mistake?: Move;
  /** The move that should have been played in its place. */
  readonly better?: Move;
  /** The engine's choice. */
  readonly hint?: Move;
  /** The move that a lesson asks for. */
  readonly task?: Move;
  /** The move that the board is about to play by itself, in an answer or after a wrong try. */
  readonly answer?: Move;
  readonly refutation?: Move;
  /** The holes, or the cells counted row by row, that a comment speaks of. */
  readonly places?: readonly number[];
}
