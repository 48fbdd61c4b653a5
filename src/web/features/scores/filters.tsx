// Narrowing a table to one opponent, or to the games played without help.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isTwoPlayer, type Opponent } from '../../../core/two-player.js';
import { kindOf } from '../../../games/registry.js';
import * as say from '../../../messages/compiled/scores.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { Select, Switch } from '../../ui/fields.js';

/** The filter holds from one score screen to the next. */
export const hideAssisted = signal(false);

export function AssistedFilter({ pages }: { pages: readonly ScorePage[] }): VNode | null {
  if (pages.every(({ assistedCount }) => assistedCount === 0)) return null;
  return (
    <Switch
      label={say.hideAssisted}
      value={hideAssisted.value}
      onChange={(value) => (hideAssisted.value = value)}
    />
  );
}

function opponentsAt(game: string): readonly Opponent[] {
  const kind = kindOf({ game });
  return isTwoPlayer(kind) ? kind.opponents : [];
}

/** An imported score may have a level that is none of the game's. */
export function nameOfLevel(game: string, level: string): string {
  return opponentsAt(game).find((opponent) => opponent.level === level)?.name ?? level;
}

interface OpponentFilterProps {
  page: ScorePage;
  /** Undefined for all opponents, and empty for people. */
  level: string | undefined;
  onChange: (level: string | undefined) => void;
}

export function OpponentFilter({ page, level, onChange }: OpponentFilterProps): VNode | null {
  const { game, levels } = page;
  if (level === undefined && levels.length < 2) return null;
  const offered = new Set([...levels, ...(level === undefined ? [] : [level])]);
  const weakestFirst = opponentsAt(game).map((opponent) => opponent.level);
  const options = [...new Set([...weakestFirst, ...offered])]
    .filter((each) => offered.has(each))
    .map((each) => [each, each === '' ? say.people : nameOfLevel(game, each)] as const);
  return (
    <Select<string | undefined>
      label={say.opponent}
      value={level}
      options={[[undefined, say.allOpponents], ...options]}
      onChange={onChange}
    />
  );
}
