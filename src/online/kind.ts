// What a game supplies to be hosted.
import type { Result } from '../core/result.js';
import type { GameRecord } from '../games/record.js';
import type { HostedGame, Moment } from './hosted.js';
import type { GameView, Player, SharedView } from './protocol.js';
import type { Action, Invitation } from './requests.js';

export interface HostedKind<
  Game extends HostedGame = HostedGame,
  Wanted extends Invitation = Invitation,
> {
  /** Whoever asks for a rematch joins it then. Otherwise it begins with everyone seated. */
  readonly isRematchJoined: boolean;
  invite(id: string, by: Player, wanted: Wanted, moment: Moment): Game;
  join(game: Game, player: Player, moment: Moment): Game;
  /** Any action that not every game has. */
  act(game: Game, seat: number, action: Action, moment: Moment): Result<Game>;
  /** This, `resign`, `halt` and `timeUp` are for a game that is being played. */
  haveTwoMoved(game: Game): boolean;
  resign(game: Game, seat: number, now: number): Game;
  /** Stops whatever is under way in a game that is called off. */
  halt?(game: Game, now: number): Game;
  timeUp(game: Game): Game;
  /** What changes when the player in a seat is no longer connected. */
  left?(game: Game, seat: number): Game;
  /** The game that `next` names, once `by` has made it so. */
  rematch(game: Game, by: Player, moment: Moment): Game;
  /** The game as if no rematch had been asked for. */
  withoutRematch(game: Game): Game;
  view(game: Game, shared: SharedView): GameView;
  /** One seat's own game, where each has one. */
  runOf?(game: Game, seat: number): GameRecord | undefined;
}
