// The screen of a game for two on this device: the choice of opponent until there is a game, then the board.
import { untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { opponentAt } from '../../../core/two-player.js';
import * as say from '../../../messages/compiled/local-match.js';
import { isUnfinished } from '../../../play/match.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { go, place } from '../../platform/location.js';
import { notify } from '../../ui/notices.js';
import { useSession } from '../play/use-session.js';
import { announceUpdate, LocalMatch } from './game.js';
import { matchSession } from './session.js';
import { SetupScreen } from './setup.js';
import { startLadderGame } from './starting.js';

/** Follows `?level=`, and takes it off the address, so that a reload starts nothing. */
function startAgainst(view: TwoPlayerView, level: string): void {
  const session = matchSession(view);
  const opponent = opponentAt(view.kind, level);
  session.catchUp();
  if (!opponent) notify({ kind: 'warning', text: say.noSuchLevel });
  else if (!session.game || !isUnfinished(session.game))
    startLadderGame(view, { opponent, seat: 0 });
  go(hrefOf('/:game', { game: view.kind.name, new: !opponent }), { replace: true });
}

/** `#/GAME`. `?new` offers the choice although there is a game, and `?level=` skips it. */
export function MatchScreen({ view }: { view: TwoPlayerView }): VNode {
  const session = matchSession(view);
  const version = useSession(session, (update) => announceUpdate(session, update));
  // This screen is still drawn while the next one loads, and that one's address means nothing here.
  const address = useRef({ path: `/${view.kind.name}`, params: new URLSearchParams() });
  if (place.value.path === address.current.path) address.current = place.value;
  const { params } = address.current;
  const level = params.get('level');
  // Before anything is drawn, so that neither the form nor the last game flashes by.
  useMemo(() => level !== null && untracked(() => startAgainst(view, level)), [level]);
  return session.game && !params.has('new') ? (
    <LocalMatch view={view} version={version} />
  ) : (
    <SetupScreen view={view} />
  );
}
