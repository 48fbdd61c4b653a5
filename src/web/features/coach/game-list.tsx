// The finished games that this browser keeps, newest first. Each opens its review.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { entryForGame, type GameName } from '../../../core/game.js';
import type { GameRecord } from '../../../core/record.js';
import { hrefOf } from '../../../core/routes.js';
import { counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { sizeOf, type Record2048 } from '../../../games/2048/rules/record.js';
import { kindOf } from '../../../games/registry.js';
import { describeEarlyEnd } from '../../../play/early-end.js';
import type { KeptGame } from '../../../play/kept-game.js';
import { Emblem } from '../../games/emblem.js';
import { finishedGames, listGames } from '../../platform/storage/history.js';
import { Button } from '../../ui/button.js';
import { notify } from '../../ui/notices.js';

const GAMES_A_PAGE = 25;

interface Look {
  /** Follows the game's title. */
  board?(record: GameRecord): string;
}

const LOOKS: Record<GameName, Look> = {
  mancala: {},
  '2048': { board: (record: Record2048) => `, ${sizeOf(record)}×${sizeOf(record)}` },
};

function headline({ players }: KeptGame): VNode {
  const [first, second] = players;
  if (!second) return <>{counted(first?.score ?? 0, 'point')}</>;
  return (
    <>
      <bdi>{first!.name}</bdi> {first!.score}, <bdi>{second.name}</bdi> {second.score}
    </>
  );
}

/** Tells two pop-ups apart, when several games have been removed. */
function scoresOf({ record, players }: KeptGame): string {
  const scores = players.map(({ score }) => formatNumber(score)).join('–');
  return `${kindOf(record).title} game (${scores})`;
}

function details({ record, players, date, assisted, maxTile, earlyEnd }: KeptGame): string {
  const when = new Date(date).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return [
    kindOf(record).title + (entryForGame(LOOKS, record.game).board?.(record) ?? ''),
    maxTile && `largest tile ${maxTile}`,
    players.find(({ level }) => level)?.level,
    earlyEnd &&
      describeEarlyEnd(
        earlyEnd,
        players.map(({ name }) => name),
      ),
    assisted && 'assisted',
    when,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The list, a page at a time. Removing a game leaves its score, and can be undone. */
export function GameList(): VNode | null {
  const [games, setGames] = useState<readonly KeptGame[]>();
  const [shown, setShown] = useState(GAMES_A_PAGE);
  const refresh = (): void => void listGames().then(setGames);
  useEffect(refresh, []);

  const remove = async (game: KeptGame): Promise<void> => {
    const isRemoved = await finishedGames.delete(game.id);
    document.getElementById('your-games')?.focus({ preventScroll: true });
    refresh();
    const undo = { label: 'Undo', run: (): void => void finishedGames.put(game).then(refresh) };
    notify(
      isRemoved
        ? { text: `The ${scoresOf(game)} is removed. Its score stays.`, action: undo }
        : { kind: 'warning', text: 'The game cannot be removed: storage is blocked.' },
    );
  };

  if (games === undefined) return null;
  if (games.length === 0) {
    return (
      <>
        <p class="muted">
          Every game that you finish is kept here. The coach shows where it turned, and lets you try
          your mistakes again.
        </p>
        <div class="row">
          <Button kind="primary" href={hrefOf('/:game', { game: 'mancala' })}>
            Play Mancala
          </Button>
          <Button kind="primary" href={hrefOf('/:game', { game: '2048' })}>
            Play 2048
          </Button>
        </div>
      </>
    );
  }
  return (
    <>
      <ul class="game-list">
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <a href={hrefOf('/review', { game: game.id })}>
              <Emblem game={game.record.game} tile={game.maxTile} />
              <span>
                <strong>{headline(game)}</strong> <span class="muted small">{details(game)}</span>
              </span>
            </a>
            <Button kind="quiet" icon="trash" iconOnly onClick={() => void remove(game)}>
              Remove this game
            </Button>
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + 4 * GAMES_A_PAGE)}>Show older games</Button>
      )}
    </>
  );
}
