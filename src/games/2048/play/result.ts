// What the end of a 2048 game leaves behind: a score entry if it earns one, and a kept game.
import { maxTile } from '../rules/grid.js';
import { digest } from '../../../scores/digest.js';
import { endingId, entryId, gameIdOf, renamed, type ScoreEntry } from '../../../scores/entry.js';
import { variant2048 } from '../kind.js';
import { recordOf2048, type Play2048 } from './save.js';
import type { PlayPorts } from '../../../play/ports.js';
import type { Delivery } from '../../../play/save.js';

/** Whether the score on the board is in the high scores, and if not, why. */
export type Standing =
  | { readonly kind: 'recorded'; readonly entry: ScoreEntry }
  /** It would be, if the game ended here. */
  | { readonly kind: 'recordable' }
  /** An ending that was undone scored more. That is `entry`. */
  | { readonly kind: 'outscored'; readonly entry: ScoreEntry }
  | { readonly kind: 'unranked'; readonly cause: 'autoplay' | 'edited' };

export function standingOf({ ranked, autoplayed, origin, entry, timeline }: Play2048): Standing {
  if (!ranked)
    return { kind: 'unranked', cause: origin.start && !autoplayed ? 'edited' : 'autoplay' };
  if (entry === null || timeline.state.score > entry.score) return { kind: 'recordable' };
  return { kind: timeline.state.score === entry.score ? 'recorded' : 'outscored', entry };
}

/** The id of a finished game in the history. */
export function keptIdOf({ keptId, id }: Play2048): string {
  return keptId ?? id;
}

/**
 * Ends a game as it stands. A score above its earlier endings is a new entry beside theirs; the
 * only change ever made to an entry is its name.
 */
export function conclude(
  played: Play2048,
  name: string,
  ports: Pick<PlayPorts<Play2048>, 'now' | 'newId'>,
): { game: Play2048; delivery: Delivery } {
  const { id, assisted, ranked, timeline } = played;
  const { grid, score } = timeline.state;
  const standing = standingOf(played);
  const date = ports.now();
  let entry: ScoreEntry | undefined;
  if (standing.kind === 'recorded') entry = renamed(standing.entry, name, date);
  if (standing.kind === 'recordable') {
    const variant = variant2048(grid.length);
    const newId = entryId(endingId(id, ports.newId()), 'solo');
    entry = { game: '2048', variant, name, score, level: '', assisted, date, id: newId };
  }
  const earlier = played.endings ?? [];
  const moves = digest(timeline.moves);
  const ending = earlier.find((each) => each.digest === moves) ?? {
    digest: moves,
    id: entry && standing.kind === 'recordable' ? gameIdOf(entry) : endingId(id, timeline.moves),
    assisted: assisted || !ranked,
  };
  const endings = [...new Set([...earlier, ending])];
  const game = { ...played, entry: entry ?? played.entry, keptId: ending.id, endings };
  const kept = {
    format: 1,
    id: ending.id,
    date,
    record: recordOf2048(game),
    players: [{ name, score }],
    assisted: ending.assisted,
    maxTile: maxTile(grid),
  } as const;
  // An unchanged entry is not sent again: the player may have deleted it.
  return {
    game,
    delivery: { entries: entry && entry !== played.entry ? [entry] : [], game: kept },
  };
}
