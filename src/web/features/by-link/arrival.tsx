// `#/turn?…`: a link from a friend. It leads straight to the board, unless there is something to ask.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { counted } from '../../../core/text.js';
import {
  arrivalOf,
  continued,
  firstDifference,
  freeId,
  joined,
  type Arrival,
} from '../../../play/links/arrival.js';
import { friendOf, type LinkGame } from '../../../play/links/link-game.js';
import { kindOfTurnLink, parseTurnLink, type OpenedTurn } from '../../../play/links/turn-link.js';
import { DeadEnd, Heading, MessageScreen } from '../invite/message.js';
import { NameForm } from '../invite/name-form.js';
import { useQuery } from '../../ui/use-linked.js';
import { go } from '../../platform/location.js';
import { linkGames, storeLinkGame } from './saved.js';
import { DEVICE_PORTS } from '../play/ports.js';
import { Button } from '../../ui/button.js';

function open({ id }: LinkGame): void {
  go(hrefOf('/turn/:id', { id }), { replace: true });
}

function goOn(game: LinkGame, turn: OpenedTurn): void {
  go(storeLinkGame(continued(game, turn, DEVICE_PORTS.now())), { replace: true });
}

function join(turn: OpenedTurn, seat: number, name = turn.names[seat]!): void {
  const id = freeId(
    turn.series,
    turn.round,
    linkGames().map((game) => game.id),
  );
  go(storeLinkGame(joined(turn, { id, seat, name, date: DEVICE_PORTS.now() })), { replace: true });
}

/** Handles a link that needs no question to the player. */
function stepFor(arrival: Arrival, turn: OpenedTurn): (() => void) | undefined {
  if (arrival.kind === 'new') return () => goOn(arrival.game, turn);
  if (arrival.kind === 'seen') return () => open(arrival.game);
  if (arrival.kind !== 'unknown' || arrival.seat === undefined) return undefined;
  const { seat } = arrival;
  return () => join(turn, seat);
}

function Newcomer({ turn }: { turn: OpenedTurn }): VNode {
  const { names, sender, record } = turn;
  const seat = 1 - sender;
  const played = record.moves && ` · ${counted(record.moves.length, 'move')} played`;
  return (
    <>
      <Heading
        game={record.game}
        title={`${names[sender]} invites you`}
        detail={turn.kind.narration.setting(record) + played}
      />
      <p>Play your turn, then send a link back. This device remembers the game.</p>
      <NameForm action="Play" suggested={names[seat]} onSubmit={(name) => join(turn, seat, name)} />
      <Button kind="quiet" onClick={() => join(turn, sender)}>
        I am {names[sender]}, on another device
      </Button>
    </>
  );
}

function Known({
  arrival: { kind, game },
  turn,
}: {
  arrival: Exclude<Arrival, { kind: 'unknown' }>;
  turn: OpenedTurn;
}): VNode {
  const { seat } = game.link;
  const friend = friendOf(game);
  const differs = firstDifference(game, turn);
  const questions: Partial<Record<typeof kind, [string, string, string?, (() => void)?]>> = {
    own: [
      'This is your own link',
      `Send it to ${friend}, who plays next.`,
      `Play as ${friend} here`,
      () => join(turn, 1 - seat),
    ],
    old: ['This link is old', `The game has gone on since, to move ${game.timeline.moves.length}.`],
    ahead: [
      'This link has moves of yours',
      'They were not played on this device. Go on from the link only if you played them somewhere else.',
      'Go on from the link',
      () => goOn(game, turn),
    ],
    rewritten: [
      'This link changes the game',
      `It has ${differs === 0 ? 'other rules' : `another move ${differs}`} than the game on this device, which stays as it is.`,
      'Play it as a separate game',
      () => join(turn, seat),
    ],
  };
  const [title, text, other, doOther] = questions[kind]!;
  return (
    <>
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="row">
        <Button kind="primary" onClick={() => open(game)}>
          Open my game
        </Button>
        {other && <Button onClick={doOther}>{other}</Button>}
      </div>
    </>
  );
}

export function TurnArrival(): VNode | null {
  const query = useQuery();
  const turn = useMemo(() => parseTurnLink(query), [query]);
  const arrival = useMemo(() => (turn.ok ? arrivalOf(turn.value, linkGames()) : undefined), [turn]);
  const title = `${kindOfTurnLink(query)?.title ?? 'A game'} by link`;
  const step = turn.ok ? stepFor(arrival!, turn.value) : undefined;
  useLayoutEffect(() => step?.(), [turn]);
  if (!turn.ok) return <DeadEnd title={title} text={turn.error.message} />;
  if (step) return null;
  return (
    <MessageScreen title={title}>
      {arrival!.kind === 'unknown' ? (
        <Newcomer turn={turn.value} />
      ) : (
        <Known arrival={arrival!} turn={turn.value} />
      )}
    </MessageScreen>
  );
}
