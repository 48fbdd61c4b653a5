// `#/2048/challenge`: makes a finished game into a challenge. With `?game=ID`, that one.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../../core/result.js';
import { hrefOf } from '../../../../core/routes.js';
import { counted } from '../../../../core/text.js';
import type { KeptGame } from '../../../../play/kept-game.js';
import {
  challengeFrom,
  formatChallenge,
  openChallenge,
} from '../../../../games/2048/play/challenge.js';
import { Heading, MessageScreen } from '../../../features/invite/message.js';
import { NameForm } from '../../../features/invite/name-form.js';
import { place } from '../../../platform/location.js';
import { listGames } from '../../../platform/storage/history.js';
import { keepChallenge } from './saved.js';
import { Button } from '../../../ui/button.js';
import { Select } from '../../../ui/fields.js';
import { ChallengeInvitation, OpenFileButton } from './hand-over.js';
import { TITLE } from './way.js';

const GAMES_OFFERED = 30;

const pointsOf = ({ players }: KeptGame): string => counted(players[0]!.score, 'point');

function describeGame(game: KeptGame): string {
  return `${pointsOf(game)}, ${new Date(game.date).toLocaleDateString(undefined, { dateStyle: 'medium' })}`;
}

/** Lists the challenge on Friends, and returns its route. */
function makeChallenge(game: KeptGame, name: string): Result<string> {
  const challenge = challengeFrom(game, name);
  if (!challenge.ok) return challenge;
  const route = formatChallenge(challenge.value);
  if (!route.ok) return route;
  const opened = openChallenge(challenge.value);
  if (!opened.ok) return opened;
  keepChallenge(opened.value);
  return route;
}

function Chooser({ games }: { games: readonly KeptGame[] }): VNode {
  const asked = games.find(({ id }) => id === place.peek().params.get('game'));
  const [game, setGame] = useState(asked ?? games[0]!);
  const [route, setRoute] = useState<string>();
  const offered = [...new Set([game, ...games.slice(0, GAMES_OFFERED)])].sort((a, b) =>
    b.date.localeCompare(a.date),
  );
  const make = (name: string): Promise<Result<unknown>> => {
    const made = makeChallenge(game, name);
    if (made.ok) setRoute(made.value);
    return Promise.resolve(made);
  };
  return (
    <>
      <Heading
        game="2048"
        title={`Can they beat ${pointsOf(game)}?`}
        detail="Your friend plays the same tiles, and sees how you stood at every move."
      />
      {route ? (
        <ChallengeInvitation route={route} score={game.players[0]!.score} />
      ) : (
        <NameForm action="Make the link" onSubmit={make}>
          {offered.length > 1 && (
            <Select
              label="Your game"
              value={game.id}
              options={offered.map((each) => [each.id, describeGame(each)])}
              onChange={(id) => setGame(offered.find((each) => each.id === id)!)}
            />
          )}
        </NameForm>
      )}
    </>
  );
}

export function SendChallenge(): VNode {
  const [games, setGames] = useState<readonly KeptGame[]>();
  useEffect(() => {
    void listGames().then((all) => setGames(all.filter((game) => challengeFrom(game, '').ok)));
  }, []);
  return (
    <MessageScreen title={TITLE}>
      {!games && <p class="muted">Looking for your games…</p>}
      {games && games.length > 0 && <Chooser games={games} />}
      {games?.length === 0 && (
        <>
          <Heading
            game="2048"
            title="First, set a score"
            detail="Finish a game of 2048. Then a friend can try to beat it, on the same tiles."
          />
          <Button kind="primary" href={hrefOf('/:game', { game: '2048' })}>
            Play 2048
          </Button>
        </>
      )}
      {games && <OpenFileButton />}
    </MessageScreen>
  );
}
