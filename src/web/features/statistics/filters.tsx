// Choosing whose games are counted, and which.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import * as say from '../../../messages/compiled/statistics.js';
import type { StatisticsFilter, Statistics } from '../../../progress/statistics/statistics.js';
import { GAME_NAMES, GAME_TITLES } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { kindOf } from '../../../games/registry.js';
import { localName } from '../../../play/player-name.js';
import { describeVariant } from '../../../scores/variant.js';
import { go } from '../../platform/location.js';
import { Segments, Select, Switch } from '../../ui/fields.js';
import { useQuery } from '../../ui/use-linked.js';

type Chosen = Partial<StatisticsFilter>;

/** What the address asks for: `?game=2048&variant=5x5&name=Ada&assisted`. */
export function useSelection(): Chosen {
  const query = useQuery();
  return useMemo(() => {
    const asked = new URLSearchParams(query);
    const game = GAME_NAMES.find((known) => known === asked.get('game'));
    return {
      ...(game && { game }),
      variant: asked.get('variant') ?? undefined,
      name: asked.get('name') ?? undefined,
      withAssisted: asked.has('assisted') || undefined,
    };
  }, [query]);
}

function choose({ withAssisted, ...texts }: StatisticsFilter): void {
  const given = Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
  go(hrefOf('/stats', { ...given, assisted: withAssisted }), { replace: true });
}

/** A choice is offered only where it would make a difference. */
export function Filters({ statistics, chosen }: { statistics: Statistics; chosen: Chosen }): VNode {
  const { game, names, name, variants, variant, results, assisted, withAssisted } = statistics;
  const now = {
    game,
    name: name ?? undefined,
    variant: chosen.variant === variant ? variant : undefined,
    withAssisted: chosen.withAssisted,
  };
  const variantOptions = variants.map(({ variant: each }): [string, string] => [
    each,
    describeVariant(game, each),
  ]);
  // The chosen name stays, even in a game that it never played.
  const offered = name === null ? names : [...new Set([...names, name])];
  const hasUnassisted = statistics.counted > (withAssisted ? assisted : 0);
  return (
    <div class="stats-filters">
      <Segments
        label={say.game}
        hideLabel
        value={game}
        options={GAME_NAMES.map((each) => [each, GAME_TITLES[each]])}
        onChange={(each) => choose({ ...now, game: each, variant: undefined })}
      />
      {(names.length > 1 || name !== null) && (
        <Select
          label={say.player}
          hideLabel
          value={name ?? ''}
          options={[
            ['', say.allPlayers],
            ...offered.map((each): [string, string] => [each, localName(each)]),
          ]}
          onChange={(each) => choose({ ...now, name: each, variant: undefined })}
        />
      )}
      {variants.length > 1 && (
        <Select
          label={kindOf({ game }).variants.label}
          hideLabel
          value={variant ?? ''}
          options={results ? [['', say.allRules], ...variantOptions] : variantOptions}
          onChange={(each) => choose({ ...now, variant: each })}
        />
      )}
      {assisted > 0 && hasUnassisted && (
        <Switch
          label={say.includeAssisted}
          value={withAssisted}
          onChange={(isOn) => choose({ ...now, withAssisted: isOn })}
        />
      )}
    </div>
  );
}
