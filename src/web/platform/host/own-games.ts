// This player's hosted games as this browser last heard of them.
import { SIGNED_OUT } from '../../../online/client/client.js';
import { isAway } from '../../../online/connection-text.js';
import { newsIn, OWN_GAMES, type OwnGames } from '../../../online/own-games.js';
import { isChallengeTo, isRace, seatOf, type GameView } from '../../../online/protocol.js';
import { device } from '../storage/device.js';
import { identity } from '../storage/identity.js';
import { host } from './client.js';

const stored = device.value(OWN_GAMES, { games: [], unseen: [], time: 0 });
/** The games as this page last heard of them singly, which a list that arrives late must not replace. */
const shown = new Map<string, GameView>();

/** A challenge is the player's own before they have a seat in it. */
function isOwn(game: GameView): boolean {
  const player = identity.value.player?.id;
  return seatOf(game, player) !== null || isChallengeTo(game, player);
}

export function ownGames(): GameView[] {
  return stored.value.games.filter(isOwn);
}

export function isUnseen(id: string): boolean {
  return stored.value.unseen.includes(id);
}

/** The host time for a clock to show. */
export function clockTime(): number {
  return host.clockTime() ?? stored.value.time;
}

function store(change: (own: OwnGames) => Partial<OwnGames>): void {
  stored.update((own) => ({ ...change(own), time: clockTime() }));
}

host.onConnection((connection) => {
  if (isAway(connection) && stored.value.games.length > 0) store(() => ({}));
});

/** Drops the rivals' moves from a race. They take much room, and no screen of a racer needs them. */
function trimmed(game: GameView): GameView {
  if (!isRace(game)) return game;
  const seat = seatOf(game, identity.value.player?.id);
  const runs = game.runs.map((run, index) => {
    const { moves: _, ...rest } = run;
    return index === seat ? run : rest;
  });
  return { ...game, runs };
}

/** Takes a game that is on the screen, or that the host has sent unasked. */
export function rememberGame(game: GameView): void {
  const before = stored.value.games.find(({ id }) => id === game.id);
  if (!before && !isOwn(game)) return;
  shown.set(game.id, game);
  // A race changes many times a second, and the racer's own moves are stored by themselves.
  if (isRace(game) && game.status === 'playing' && before?.status === 'playing') return;
  store(({ games, unseen }) => ({
    games: before
      ? games.map((other) => (other.id === game.id ? trimmed(game) : other))
      : [trimmed(game), ...games],
    unseen: unseen.filter((id) => id !== game.id),
  }));
}

/** Asks the host for the list. Returns the games with news: an end, or a race's rematch. */
export async function refreshOwnGames(wasKept: (id: string) => boolean): Promise<GameView[]> {
  shown.clear();
  const answer = host.identity && (await host.myGames());
  if (!answer || (!answer.ok && !SIGNED_OUT.has(answer.error.code))) return [];
  const given = answer.ok ? answer.value : [];
  const isNew = ({ id }: GameView): boolean => !given.some((game) => game.id === id);
  const listed = [...[...shown.values()].filter(isNew), ...given].map((game) => {
    const newer = shown.get(game.id);
    return trimmed(newer && newer.version > game.version ? newer : game);
  });
  const versions = (games: readonly GameView[]): string =>
    games.map(({ id, version }) => `${id} ${version}`).join();
  if (versions(listed) === versions(stored.value.games)) return [];
  const ended = newsIn(stored.value.games, listed, wasKept);
  store(({ unseen }) => ({
    games: listed,
    unseen: listed
      .filter((game) => unseen.includes(game.id) || ended.includes(game))
      .map(({ id }) => id),
  }));
  return ended;
}

export function markAllSeen(): void {
  if (stored.value.unseen.length > 0) store(() => ({ unseen: [] }));
}
