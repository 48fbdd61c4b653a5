// Wins, draws and losses: in all, in a row, and against each opponent.
import { opponentAt, type Opponent, type TwoPlayerKind } from '../../core/two-player.js';
import { isLocal, ownSeat, personKey } from './people.js';
import type { GameSummary } from './summary.js';

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Results extends Tally {
  /** Wins in a row. A draw ends them. */
  readonly streak: { readonly current: number; readonly best: number };
  /** By who had the first turn. */
  readonly goingFirst: Tally;
  readonly goingSecond: Tally;
  /** The weakest first. */
  readonly levels: readonly (Tally & { readonly level: string; readonly opponent?: Opponent })[];
  /** The most often played first. */
  readonly friends: readonly (Tally & { readonly name: string })[];
  /**
   * Games between two people on this device, which are in none of the above. The tally is that of
   * the first name.
   */
  readonly pairs: readonly (Tally & { readonly names: readonly [string, string] })[];
  /** Games that nobody finished, and so have no result. */
  readonly abandoned: number;
}

export const gamesIn = ({ wins, draws, losses }: Tally): number => wins + draws + losses;

const noGames = (): Tally => ({ wins: 0, draws: 0, losses: 0 });

function resultFor(seat: number, { players, earlyEnd }: GameSummary): keyof Tally {
  if (earlyEnd?.winner === null) return 'draws';
  if (earlyEnd) return earlyEnd.winner === seat ? 'wins' : 'losses';
  const lead = players[seat]!.score - players[1 - seat]!.score;
  return lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws';
}

/** A tally for each key, under the label that the key was last given. */
class Tallies<Label extends object> {
  private readonly rows = new Map<string, { label: Label; tally: Tally }>();

  add(key: string, label: Label, result: keyof Tally): void {
    let row = this.rows.get(key);
    if (!row) this.rows.set(key, (row = { label, tally: noGames() }));
    row.label = label;
    row.tally[result]++;
  }

  list(): (Label & Tally)[] {
    return [...this.rows.values()]
      .map(({ label, tally }) => ({ ...label, ...tally }))
      .sort((a, b) => gamesIn(b) - gamesIn(a));
  }
}

/** Of `name`, or of everyone on this device. `games` are oldest first. */
export function resultsOf(
  kind: TwoPlayerKind,
  games: readonly GameSummary[],
  name: string | null,
): Results {
  const [total, goingFirst, goingSecond] = [noGames(), noGames(), noGames()];
  const levels = new Tallies<{ level: string }>();
  const friends = new Tallies<{ name: string }>();
  const pairs = new Tallies<{ names: [string, string] }>();
  const streak = { current: 0, best: 0 };
  let abandoned = 0;
  for (const game of games) {
    const { players, earlyEnd, swapped } = game;
    if (players.length !== 2) continue;
    const seat = ownSeat(game, name);
    if (earlyEnd?.winner === null && earlyEnd.reason !== 'agreement') abandoned++;
    else if (seat !== undefined) {
      const result = resultFor(seat, game);
      total[result]++;
      (seat === (swapped ? 1 : 0) ? goingFirst : goingSecond)[result]++;
      streak.current = result === 'wins' ? streak.current + 1 : 0;
      streak.best = Math.max(streak.best, streak.current);
      const { level, name: friend } = players[1 - seat]!;
      if (level === undefined) friends.add(personKey(friend), { name: friend }, result);
      else levels.add(level, { level }, result);
    } else if (players.every(isLocal)) {
      const keys = players.map((player) => personKey(player.name));
      const first = keys[0]! <= keys[1]! ? 0 : 1;
      const names: [string, string] = [players[first]!.name, players[1 - first]!.name];
      pairs.add(`${keys[first]}\n${keys[1 - first]}`, { names }, resultFor(first, game));
    }
  }
  // A level that this version does not know comes last.
  const strengthOf = ({ opponent }: Results['levels'][number]): number =>
    opponent ? kind.opponents.indexOf(opponent) : kind.opponents.length;
  return {
    ...total,
    streak,
    goingFirst,
    goingSecond,
    levels: levels
      .list()
      .map((row) => ({ ...row, opponent: opponentAt(kind, row.level) }))
      .sort((a, b) => strengthOf(a) - strengthOf(b)),
    friends: friends.list(),
    pairs: pairs.list(),
    abandoned,
  };
}
