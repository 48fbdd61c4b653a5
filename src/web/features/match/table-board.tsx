// The board of a game for two, with each player's name plate.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/players.js';
import { seriesNotes } from '../../../play/match-narration.js';
import type { MatchSession } from '../../../play/match-session.js';
import { moverIn, namesIn, nearSeat, seriesOf, youIn, type Match } from '../../../play/match.js';
import { STORED_NAMES } from '../../../play/player-name.js';
import type { Seat } from '../../../play/seat.js';
import { refuseUnlessOver } from '../../games/refusal.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { confirm } from '../../ui/dialog.js';
import { profiles } from '../../platform/storage/profile-list.js';
import { Avatar } from '../../ui/avatar.js';
import { characterAt } from './character.js';
import { Portrait } from './portrait.js';

export interface Seating {
  view: TwoPlayerView;
  session: Pick<MatchSession, 'move' | 'awaitingLocalMove'>;
  game: Match;
  /** Its moves show on the board in their very frame, before the screen is given a new `game`. */
  follows?: MatchSession;
  /** An earlier position to show. `skip` is called when the player tries to move meanwhile. */
  replay?: { readonly timeline: Match['timeline']; readonly skip: () => void } | undefined;
  hint?: number | undefined;
  /** By seat, for the name plates. Without a note, a plate has its player's wins in a series. */
  notes?: readonly (string | undefined)[];
  clocks?: readonly ComponentChildren[] | undefined;
}

export function gameShown({ game, follows, replay }: Seating): Match {
  return replay ? { ...game, timeline: replay.timeline } : (follows?.game ?? game);
}

function faceAt({ kind, name }: Seat): VNode | undefined {
  const profile = profiles.value.find((each) => each.name === name);
  return kind === 'local' && profile ? <Avatar face={profile.face} /> : undefined;
}

interface TableBoardProps extends Seating {
  /** The state in which the pieces last came to rest. */
  settledAt: unknown;
  namesLastMove: boolean;
  onSettled: (timeline: Match['timeline']) => void;
}

export function TableBoard(props: TableBoardProps): VNode {
  const { view, session, follows, replay } = props;
  const [, redraw] = useState({});
  useLayoutEffect(
    () => follows?.subscribe(({ cause }) => cause === 'move' && redraw({})),
    [follows],
  );
  const game = gameShown(props);
  const { seats, timeline } = game;
  const isSettled = props.settledAt === timeline.state;
  const isFinished = !replay && isSettled && !moverIn(game);
  const isReadOnly = isFinished || seats.every((seat) => seat.kind === 'remote');
  const characters = seats.map((_, seat) => characterAt(game, seat, isSettled));
  const wins = seriesNotes(seriesOf(game));
  const you = seats[youIn(game) ?? -1]?.name === STORED_NAMES.alone ? youIn(game) : undefined;
  // What the screen says of an earlier position marks nothing in this one.
  const isDescribed = replay !== undefined || timeline === props.game.timeline;
  const shown = useRef(timeline.moves);
  shown.current = timeline.moves;
  const play = async (move: number): Promise<void> => {
    const warning = game.kind.narration.warning?.(timeline.state, move);
    // The game may go on in another tab while the question is open.
    if (warning && !((await confirm(warning)) && shown.current === timeline.moves)) return;
    refuseUnlessOver(session.move(move));
  };
  return (
    <view.Board
      frame={timeline}
      names={namesIn(game).map((name, seat) => (seat === you ? say.you : name))}
      you={you}
      nearSeat={nearSeat(game)}
      notes={seats.map((_, seat) => props.notes?.[seat] ?? wins[seat])}
      clocks={props.clocks}
      portraits={characters.map((each, seat) =>
        each ? <Portrait {...each} /> : faceAt(seats[seat]!),
      )}
      speech={characters.map((each) => each?.line)}
      marks={{ hint: isDescribed ? props.hint : undefined }}
      namesLastMove={isDescribed && props.namesLastMove}
      waiting={replay !== undefined || moverIn(game)?.kind !== 'local'}
      onTooSoon={replay?.skip ?? (() => refuseUnlessOver(session.awaitingLocalMove()))}
      onMove={isReadOnly ? undefined : (move) => void play(move)}
      onSettled={props.onSettled}
    />
  );
}
