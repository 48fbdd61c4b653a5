// A list of games with friends, each a link to its board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/friends.js';
import { Emblem } from '../../games/emblem.js';
import type { FriendRow } from '../invite/ways.js';
import { Button } from '../../ui/button.js';

const FINISHED_AT_FIRST = 3;

export function FriendRows({ rows }: { rows: readonly FriendRow[] }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const open = rows.filter(({ stage }) => stage !== 'over').length;
  const shown = showsAll ? rows : rows.slice(0, open + FINISHED_AT_FIRST);
  return (
    <>
      <ul class="game-list">
        {shown.map(({ href, game, title, detail, stage, badge, remove }) => (
          <li key={href}>
            <a href={href}>
              <Emblem game={game} />
              <span class="friend-row-text">
                <strong>
                  <bdi>{title}</bdi>
                </strong>{' '}
                {badge && <span class={`badge ${stage}`}>{badge}</span>}{' '}
                <span class="muted small">{detail}</span>
              </span>
            </a>
            {remove && (
              <Button kind="quiet" class="friend-row-action" icon="trash" onClick={remove}>
                {say.remove}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {shown.length < rows.length && (
        <Button onClick={() => setShowsAll(true)}>{say.showOlder}</Button>
      )}
    </>
  );
}
