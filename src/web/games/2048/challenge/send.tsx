// `#/2048/challenge`: makes a finished game into a challenge. With `?game=ID`, that one.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../../core/result.js';
import { hrefOf } from '../../../../core/routes.js';
import * as say from '../../../../messages/compiled/challenge.js';
import type { KeptGame } from '../../../../play/kept-game.js';
import {
  challengeFrom,
  formatChallenge,
  openChallenge,
} from '../../../../games/2048/play/challenge.js';
import { Heading, MessageScreen } from '../../../features/invite/message.js';
import { NameForm } from '../../../features/invite/name-form.js';
import { WayChoice } from '../../../features/invite/way-choice.js';
import { place } from '../../../platform/location.js';
import { listGames } from '../../../platform/storage/history.js';
import { keepChallenge } from './saved.js';
import { Button } from '../../../ui/button.js';
import { Select } from '../../../ui/fields.js';
import { ChallengeInvitation, OpenFileButton } from './hand-over.js';

const GAMES_OFFERED = 30;

function describeGame({ players, date }: KeptGame): string {
  return say.gameOption({ score: players[0]!.score, date: new Date(date) });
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
        title={say.canTheyBeat({ score: game.players[0]!.score })}
        detail={say.howItWorks}
      />
      {route ? (
        <ChallengeInvitation route={route} score={game.players[0]!.score} />
      ) : (
        <NameForm action={say.makeLink} onSubmit={make}>
          {offered.length > 1 && (
            <Select
              label={say.yourGame}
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
    <MessageScreen title={say.title}>
      <WayChoice game="2048" isLive={false} />
      {!games && <p class="muted">{say.looking}</p>}
      {games && games.length > 0 && <Chooser games={games} />}
      {games?.length === 0 && (
        <>
          <Heading game="2048" title={say.firstTitle} detail={say.first} />
          <Button kind="primary" href={hrefOf('/:game', { game: '2048' })}>
            {say.play2048}
          </Button>
        </>
      )}
      {games && <OpenFileButton />}
    </MessageScreen>
  );
}
