// Games in progress that gave way to another device's, to be had back.
import type { VNode } from 'preact';
import { GAME_NAMES, GAME_TITLES } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { notLoadedText } from '../../../messages/compiled/common.js';
import * as say from '../../../messages/compiled/put-aside.js';
import { bringBack, REPLACED_GAMES, type ReplacedGame } from '../../../player/sync/replaced.js';
import { go } from '../../platform/location.js';
import { device } from '../../platform/storage/device.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { notify } from '../../ui/notices.js';
import '../people/people.css';

const gameOf = ({ of }: ReplacedGame) => GAME_NAMES.find((name) => name === of);
const warn = (text: string): void => notify({ kind: 'warning', text });

async function goOnWith(id: string, replaced: ReplacedGame): Promise<void> {
  const { COLLECTIONS } = await import('../../../player/collections.js');
  const saves = COLLECTIONS.find(({ name }) => name === replaced.of);
  if (!saves || !bringBack(device, saves, id).ok) return warn(say.notBack);
  const game = gameOf(replaced);
  if (game) go(hrefOf('/:game', { game }));
}

async function forget(id: string): Promise<void> {
  if (await confirm({ title: say.forgetTitle, text: say.forgetText, yes: say.forget }))
    device.delete(REPLACED_GAMES, id);
}

export function GamesPutAside(): VNode | null {
  const games = device.entries(REPLACED_GAMES).sort(([, a], [, b]) => b.playedAt - a.playedAt);
  if (games.length === 0) return null;
  return (
    <section class="card" aria-labelledby="put-aside">
      <h2 id="put-aside">{say.title}</h2>
      <p class="muted small">{say.text}</p>
      <ul class="people-rows">
        {games.map(([id, replaced]) => {
          const game = gameOf(replaced);
          return (
            <li key={id}>
              <div>
                <strong>{game ? GAME_TITLES[game] : say.otherGame}</strong>
                <p class="muted small">{say.played({ at: replaced.playedAt })}</p>
              </div>
              <span class="row">
                <Button kind="quiet" onClick={() => void forget(id)}>
                  {say.forget}
                </Button>
                <Button
                  onClick={() => void goOnWith(id, replaced).catch(() => warn(notLoadedText))}
                >
                  {say.bringBack}
                </Button>
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
