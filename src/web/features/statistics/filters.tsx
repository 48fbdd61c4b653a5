// Choosing whose games are counted, and which.
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { StatisticsFilter, Statistics } from '../../../progress/statistics/statistics.js';
import { GAME_NAMES, GAME_TITLES } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { capitalised } from '../../../core/text.js';
import { kindOf } from '../../../games/registry.js';
import { describeVariant } from '../../../scores/variant.js';
import { go, place } from '../../platform/location.js';
import { Segments, Select, Switch } from '../../ui/fields.js';

type Chosen = Partial<StatisticsFilter>;

/** What the address asks for: `?game=2048&variant=5x5&name=Ada&assisted`. */
export function useSelection(): Chosen {
  const { path, params } = place.value;
  const query = useRef('');
  // The address changes a moment before the next screen replaces this one.
  if (path === '/stats') query.current = params.toString();
  return useMemo(() => {
    const asked = new URLSearchParams(query.current);
    const game = GAME_NAMES.find((known) => known === asked.get('game'));
    return {
      ...(game && { game }),
      variant: asked.get('variant') ?? undefined,
      name: asked.get('name') ?? undefined,
      withAssisted: asked.has('assisted') || undefined,
    };
  }, [query.current]);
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
    capitalised(describeVariant(game, each)),
  ]);
  const hasUnassisted = statistics.counted > (withAssisted ? assisted : 0);
  return (
    <div class="stats-filters">
      <Segments
        label="Game"
        hideLabel
        value={game}
        options={GAME_NAMES.map((each) => [each, GAME_TITLES[each]])}
        onChange={(each) => choose({ ...now, game: each, variant: undefined })}
      />
      {names.length > 1 && (
        <Select
          label="Player"
          hideLabel
          value={name ?? ''}
          options={[['', 'All players'], ...names.map((each): [string, string] => [each, each])]}
          onChange={(each) => choose({ ...now, name: each, variant: undefined })}
        />
      )}
      {variants.length > 1 && (
        <Select
          label={kindOf({ game }).variants.label}
          hideLabel
          value={variant ?? ''}
          options={results ? [['', 'All rules'], ...variantOptions] : variantOptions}
          onChange={(each) => choose({ ...now, variant: each })}
        />
      )}
      {assisted > 0 && hasUnassisted && (
        <Switch
          label="Include assisted games"
          value={withAssisted}
          onChange={(isOn) => choose({ ...now, withAssisted: isOn })}
        />
      )}
    </div>
  );
}
