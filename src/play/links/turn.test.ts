// Mancala by link: the link itself, and devices that pass links about carelessly.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryWorld } from '../../../testing/memory-ports.js';
import { documentText, parseDocument } from '../../core/document.js';
import { unwrap } from '../../core/result.js';
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import { mancalaRecord } from '../../games/mancala/rules/record.js';
import { DEFAULT_RULES, LEFTOVERS, MODES } from '../../games/mancala/rules/rules.js';
import { checkName } from '../../scores/name.js';
import { MatchSession } from '../match-session.js';
import type { Match } from '../match.js';
import { arrivalOf, continued, firstDifference, freeId, joined } from './arrival.js';
import {
  friendsTurnIn,
  invitedGame,
  LINK_SAVE,
  linkTo,
  markedSent,
  rematchOf,
  stepOf,
  type LinkInvitation,
} from './link-game.js';
import { formatTurnLink, parseTurnLink } from './turn-link.js';

const DATE = '2026-01-02T03:04:05.000Z';
const PLAIN = {
  kind: MANCALA_KIND,
  name: 'Ada',
  friend: '',
  rules: DEFAULT_RULES,
  friendStarts: false,
  isBoardRandom: false,
};

const legalMovesIn = ({ game, state }: Match['timeline']) => game.legalMoves(state);
const fixture = (name: string) => readFileSync(`e2e/fixtures/${name}`, 'utf8').trim();
const parse = (link: string) => parseTurnLink(link.slice(link.indexOf('?') + 1));
const linkWith = (moves: string, sender: number, rules = {}) =>
  formatTurnLink({
    kind: MANCALA_KIND,
    series: 'abc',
    round: 1,
    sender,
    names: ['Ada', 'Bo'],
    record: mancalaRecord(rules, moves),
  });

/** Every call opens the save afresh, as after a reload. */
class Device {
  readonly world = new MemoryWorld();

  constructor(readonly name: string) {}

  get session() {
    return new MatchSession(this.world.ports(LINK_SAVE));
  }

  get game() {
    return this.session.game!;
  }

  invite(wanted: LinkInvitation) {
    this.session.adopt(invitedGame({ ...wanted, name: this.name }, 'abc', DATE));
    return this;
  }

  send() {
    this.session.amend((game) => markedSent(game, game.timeline.moves.length));
    return linkTo(this.game);
  }

  open(link: string) {
    const turn = unwrap(parse(link));
    const { session, name } = this;
    const arrival = arrivalOf(turn, session.game ? [session.game] : []);
    if (arrival.kind === 'new') session.adopt(continued(arrival.game, turn, DATE));
    if (arrival.kind === 'unknown')
      session.adopt(joined(turn, { id: 'abc-1', seat: 1 - turn.sender, name, date: DATE }));
    return arrival.kind;
  }
}

const NAMES = fc
  .string({ unit: 'grapheme', minLength: 1, maxLength: 12 })
  .filter((name) => checkName(name).ok && name === name.trim());

const INVITATIONS = fc.record({
  kind: fc.constant(MANCALA_KIND),
  name: NAMES,
  friend: fc.oneof(fc.constant(''), NAMES),
  rules: fc.record({
    stones: fc.integer({ min: 1, max: 4 }),
    mode: fc.constantFrom(...MODES),
    emptyCapture: fc.boolean(),
    leftovers: fc.constantFrom(...LEFTOVERS),
  }),
  friendStarts: fc.boolean(),
  isBoardRandom: fc.boolean(),
});

test('two devices finish any game, although either opens any earlier link at any time', async () => {
  const rolls = fc.infiniteStream(fc.nat());
  const property = fc.asyncProperty(INVITATIONS, NAMES, rolls, async (wanted, friend, rolls) => {
    const pick = <Item>(items: readonly Item[]) => items[rolls.next().value! % items.length]!;
    const devices = [new Device(wanted.name).invite(wanted), new Device(friend)];
    const links: string[] = [];
    for (let turn = 0; ; turn++) {
      const [here, there] = [devices[turn % 2]!, devices[1 - (turn % 2)]!];
      const { session } = here;
      if (stepOf(session.game!) === 'over') break;
      while (stepOf(session.game!) === 'play')
        unwrap(session.move(pick(legalMovesIn(session.game!.timeline))));
      await session.delivered();
      expect(stepOf(session.game!)).toBe('send');
      links.push(here.send());
      expect(there.open(links.at(-1)!)).toBe(turn === 0 ? 'unknown' : 'new');
      const careless = pick(devices);
      const { moves } = careless.game.timeline;
      expect(['old', 'own', 'seen']).toContain(careless.open(pick(links)));
      expect(careless.game.timeline.moves).toBe(moves);
    }
    for (const { session, world, name, game } of devices) {
      await session.delivered();
      expect(game.seats.map((seat) => seat.name).sort()).toEqual([wanted.name, friend].sort());
      expect([...world.games.values()]).toMatchObject([
        { record: { rules: wanted.rules, moves: devices[0]!.game.timeline.moves } },
      ]);
      const ranked = [...world.scores.values()];
      expect(ranked).toMatchObject([{ name }]);
      expect(ranked[0]!.variant.includes('random-board')).toBe(wanted.isBoardRandom);
    }
    const [first, second] = devices.map(({ game }) => rematchOf(game, 'abc-2', DATE));
    expect(arrivalOf(unwrap(parse(linkTo(first!))), [second!]).kind).toBe('seen');
    expect(arrivalOf(unwrap(parse(linkTo(first!))), [devices[1]!.game])).toEqual({
      kind: 'unknown',
      seat: devices[0]!.game.link.seat,
    });
  });
  await fc.assert(property, { numRuns: 8 });
});

test('each kind of link is told from the others', () => {
  const ada = new Device('Ada').invite(PLAIN);
  ada.session.move(1);
  expect(ada.open(linkWith('1', 0))).toBe('own');
  expect(ada.open(linkWith('131', 1))).toBe('new');
  expect(friendsTurnIn(ada.game)).toEqual([1, 3]);
  const relations = {
    seen: linkWith('131', 1),
    old: linkWith('1', 0),
    ahead: linkWith('13164', 1),
    rewritten: linkWith('14', 1),
  };
  for (const [kind, link] of Object.entries(relations)) expect(ada.open(link)).toBe(kind);
  expect(ada.game.timeline.moves).toBe('131');
  expect(firstDifference(ada.game, unwrap(parse(relations.rewritten)))).toBe(2);
  expect(firstDifference(ada.game, unwrap(parse(linkWith('1', 1, { stones: 5 }))))).toBe(0);
});

test('where two games have grown from one link, each link finds its own', () => {
  const taken: string[] = [];
  const games = ['14', '15'].map((moves) => {
    taken.push(freeId('abc', 1, taken));
    const turn = unwrap(parse(linkWith(moves, 1)));
    return joined(turn, { id: taken.at(-1)!, seat: 0, name: 'Ada', date: DATE });
  });
  expect(arrivalOf(unwrap(parse(linkWith('15', 1))), games)).toMatchObject({
    kind: 'seen',
    game: { id: 'abc-1-2' },
  });
});

test('a link that is cut anywhere, or has any letter changed, is damaged', () => {
  const link = linkWith('13164', 1);
  for (let at = link.indexOf('d=') + 2; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1);
    for (const bad of [link.slice(0, at), changed])
      expect(parse(bad)).toMatchObject({ error: { code: 'damaged' } });
  }
});

test('a link survives mail, and one that is newer, illegal or huge is refused by name', () => {
  const link = linkWith('131', 1);
  expect(parse(`${link.slice(0, 30)}\r\n ${link.slice(30)}`.replace('&', '&amp;')).ok).toBe(true);
  const refusals = {
    'newer-format': link.replace('v=1', 'v=2'),
    illegal: linkWith('33', 0),
    'too-large': link + 'a'.repeat(1e6),
  };
  for (const [code, bad] of Object.entries(refusals))
    expect(parse(bad)).toMatchObject({ error: { code } });
});

test('the first format of the link and of the save still opens, and is still written', () => {
  const [link, saved] = [fixture('turn-link-1.txt'), fixture('browser-link-game-1.json')];
  const save = unwrap(parseDocument(LINK_SAVE, saved));
  expect(unwrap(parse(link))).toMatchObject({
    names: ['Ada', 'Zoë'],
    sender: 0,
    record: { rules: { stones: 6, mode: 'capture', leftovers: 'nobody' }, moves: '13' },
  });
  expect([linkTo(save.game), stepOf(save.game)]).toEqual([link, 'wait']);
  expect(JSON.parse(documentText(LINK_SAVE, save))).toEqual(JSON.parse(saved));
});
