// A game that no shared code has heard of gets all that a game for two has.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MemoryWorld } from '../../testing/memory-ports.js';
import { NIM, NIM_COMPUTER, NIM_REVIEWER, nimRecord } from '../../testing/toy-game.js';
import { documentText, parseDocument } from '../core/document.js';
import { unwrap } from '../core/result.js';
import { withFairness } from '../core/two-player.js';
import { MANCALA_KIND } from '../games/mancala/kind.js';
import { parseRecord } from '../games/record.js';
import { kindOf, registerGame } from '../games/registry.js';
import { formatCsv } from '../scores/csv.js';
import { parseImport } from '../scores/import/import.js';
import { describeTable } from '../scores/variant.js';
import { arrivalOf, continued, joined } from '../play/links/arrival.js';
import { invitedGame, LINK_SAVE, linkTo, rematchOf, stepOf } from '../play/links/link-game.js';
import { parseTurnLink } from '../play/links/turn-link.js';
import { describeHint, describeMatch, describeSeriesOf } from '../play/match-narration.js';
import { MatchSession } from '../play/match-session.js';
import { matchSave, namesIn } from '../play/match.js';
import { localSeat, seatsAgainstComputer } from '../play/seat.js';
import { shownName } from '../play/player-name.js';
import { formatGameLink, parseReviewLink, playersOf } from '../play/shared-game.js';
import { keptReviewOf } from '../coach/habits/condense-review.js';
import { REVIEWS } from '../coach/habits/kept-review.js';
import { ladderProgress, offerAfter } from './ladder/ladder.js';
import { describeLadderOffer } from './ladder/wording.js';
import { reviewAsJson } from '../coach/review/json.js';
import { openReview } from '../coach/review/review.js';
import { registerReviewer } from '../coach/review/reviewers.js';
import { commentAt } from '../coach/review/words.js';
import { statisticsOf } from './statistics/statistics.js';
import { summariseGame } from './statistics/summary.js';
import { describeLevel } from './statistics/wording.js';

let unregister: () => void;
beforeAll(() => void (unregister = registerGame(NIM)));
afterAll(() => unregister());
beforeAll(() => registerReviewer(NIM.name, NIM_REVIEWER));

const DATE = '2026-01-02T03:04:05.000Z';

function open(world: MemoryWorld) {
  const ports = world.ports(matchSave(NIM));
  const session = new MatchSession({ ...ports, computer: async () => NIM_COMPUTER });
  session.open();
  return session;
}

/** Ada plays to the end, always by `choose`. */
async function playOut(session: ReturnType<typeof open>, choose: (left: number) => number) {
  while (session.mover) {
    if (session.isWaiting) await new Promise((resolve) => setImmediate(resolve));
    else unwrap(session.move(choose(session.game!.timeline.state.left)));
  }
  await session.delivered();
}

const well = (left: number) => left % 3 || 1;

/** Ada beats `timid` from both sides, and then throws a win away against `master`. */
async function climb() {
  const world = new MemoryWorld();
  const session = open(world);
  const games = [
    ['timid', false, well],
    ['timid', true, well],
    ['master', true, () => 1],
  ] as const;
  for (const [level, computerStarts, choose] of games) {
    const seats = seatsAgainstComputer('Ada', level, computerStarts);
    unwrap(session.start({ kind: NIM, origin: NIM.newRecord(), seats }));
    await playOut(session, choose);
  }
  return [...world.games.values()];
}

function play(world: MemoryWorld, ...moves: number[]) {
  const session = open(world);
  unwrap(session.start({ kind: NIM, origin: nimRecord(5), seats: ['Ada', 'Bo'].map(localSeat) }));
  for (const move of moves) unwrap(session.move(move));
  return session;
}

test('it is saved, and undone after a reload', () => {
  const world = new MemoryWorld();
  play(world, 2, 1);
  const reloaded = open(world);
  expect([reloaded.game!.timeline.state.left, reloaded.mover!.name]).toEqual([2, 'Ada']);
  reloaded.undo();
  expect(open(world).game).toMatchObject({ assisted: true, timeline: { moves: '2' } });
});

test('its result waits in the save, and then survives an export of the scores', async () => {
  const world = Object.assign(new MemoryWorld(), { areScoresAway: true });
  await play(world, 2, 1, 2).delivered();
  world.areScoresAway = false;
  await open(world).delivered();
  const entries = [...world.scores.values()];
  expect(entries.map(({ name, score }) => `${name} ${score}`)).toEqual(['Ada 1', 'Bo 0']);
  expect(describeTable(entries[0]!.game, entries[0]!.variant)).toBe('Nim (heap of 5)');
  expect(unwrap(parseImport(formatCsv(entries), { now: '' })).entries).toEqual(entries);
});

test('it is kept, and reopened from a link', async () => {
  const world = new MemoryWorld();
  const session = play(world, 2, 1, 2);
  await session.delivered();
  const [kept] = await world.ports(matchSave(NIM)).history.list();
  const shared = unwrap(await parseReviewLink(await formatGameLink(kept!)));
  expect(playersOf(shared)).toEqual([{ name: 'Ada' }, { name: 'Bo' }]);
  const { state } = unwrap(kindOf(shared.record).replay(shared.record));
  expect(state).toEqual(session.game!.timeline.state);
});

test('wins against a level climb its ladder, and no other game’s', async () => {
  const games = await climb();
  expect(ladderProgress(NIM, games)).toMatchObject({
    won: { timid: [0, 1], master: [] },
    next: { opponent: { level: 'master' }, seat: 0 },
  });
  expect(describeLadderOffer(offerAfter(NIM, games[1]!)!)).toBe(
    'Next on the ladder: Master Dragon.',
  );
  expect(ladderProgress(MANCALA_KIND, games)).toEqual(ladderProgress(MANCALA_KIND, []));
});

test('its games are reviewed, and counted in the statistics with their reviews', async () => {
  const games = await climb();
  const { players, ...kept } = games[2]!;
  const lost = {
    ...kept,
    players: players.map((each) => ({ ...each, name: shownName(NIM, each) })),
  };
  const review = unwrap(await openReview(lost, {}));
  await review.run();
  // The computer leaves 20, and Ada's taking one leaves 19.
  expect(reviewAsJson(review)).toMatchObject({ game: 'nim', lostAt: 2, keyMoves: [2] });
  expect(commentAt(review, 1)).toMatchObject({ title: 'Move 2, Ada', text: 'Took 1; 2 was best.' });
  expect(commentAt(review, review.length).title).toBe('Master Dragon wins 1 to 0, in 15 moves');

  const stored = documentText(REVIEWS.document, keptReviewOf(review, lost));
  const reviews = [unwrap(parseDocument(REVIEWS.document, stored))];
  const { counted, results, accuracy } = statisticsOf(games.map(summariseGame), reviews, {
    game: 'nim',
  });
  expect([counted, accuracy?.mean]).toEqual([3, reviewAsJson(review).players[1]!.accuracy]);
  expect(results!.levels.map((row) => [describeLevel(row), row.wins, row.losses])).toEqual([
    ['Timid Chick', 2, 0],
    ['Master Dragon', 0, 1],
  ]);
});

test('it has hints, the pie rule and a series', async () => {
  const session = open(new MemoryWorld());
  const origin = withFairness(nimRecord(5), { pie: true });
  unwrap(session.start({ kind: NIM, origin, seats: seatsAgainstComputer('Ada', 'master') }));
  await session.askHint();
  expect(describeHint(session.game!, session.hint!)).toBe('Take 2.');
  unwrap(session.move(2));
  await playOut(session, well);
  expect(describeMatch(session.game!)).toBe('Master Dragon wins 1 to 0');
  expect([session.game!.origin.swapped, namesIn(session.game!)]).toEqual([
    true,
    ['Master Dragon', 'Ada'],
  ]);
  unwrap(session.restart());
  expect(describeSeriesOf(session.game!)).toBe('Series: Ada 0, Master Dragon 1.');
  expect([session.game!.origin.swapped, namesIn(session.game!)]).toEqual([
    undefined,
    ['Master Dragon', 'Ada'],
  ]);
});

test('two devices play it by link, from a random start, and agree on the rematch', async () => {
  const worlds = [new MemoryWorld(), new MemoryWorld()];
  const sessionOf = (seat: number) => new MatchSession(worlds[seat]!.ports(LINK_SAVE));
  const wanted = { name: 'Ada', friend: '', rules: { heap: 9 }, friendStarts: false };
  sessionOf(0).adopt(invitedGame({ ...wanted, kind: NIM, isBoardRandom: true }, 'abc', DATE));
  let link = '';
  for (let seat = 0; stepOf(sessionOf(seat).game!) === 'play'; seat = 1 - seat) {
    const [here, there] = [sessionOf(seat), sessionOf(1 - seat)];
    unwrap(here.move(1));
    link = linkTo(here.game!);
    const turn = unwrap(parseTurnLink(link.split('?')[1]!));
    const arrival = arrivalOf(turn, there.game ? [there.game] : []);
    const guest = { id: 'abc-1', seat: 1, name: 'Bo', date: DATE };
    there.adopt(arrival.kind === 'new' ? continued(arrival.game, turn, DATE) : joined(turn, guest));
    await Promise.all([here.delivered(), there.delivered()]);
  }
  const [ada, bo] = [0, 1].map((seat) => sessionOf(seat).game!);
  const record = { rules: { heap: 9 }, moves: '1'.repeat(Number(ada!.origin.start)) };
  for (const { games } of worlds) expect([...games.values()]).toMatchObject([{ record }]);
  expect(rematchOf(ada!, 'abc-2', DATE).origin).toEqual(rematchOf(bo!, 'abc-2', DATE).origin);

  const query = link.split('?')[1]!;
  expect(parseTurnLink(query.replace('&g=nim', ''))).toMatchObject({ error: { code: 'damaged' } });
  expect(parseTurnLink(query.replace('g=nim', 'g=go'))).toMatchObject({
    error: { code: 'newer-format' },
  });
});

test('its name cannot be taken twice, and is unknown once it is withdrawn', () => {
  expect(() => registerGame(NIM)).toThrow('already a game called nim');
  unregister();
  expect(parseRecord(JSON.stringify(nimRecord(5)))).toMatchObject({ error: { code: 'damaged' } });
  unregister = registerGame(NIM);
});
