// The player's settings, and the choices that the app remembers for next time.
import * as v from 'valibot';
import { plainDocument } from '../../../core/document.js';
import { LEVELS } from '../../../engines/mancala/service.js';
import { RULES_SCHEMA } from '../../../games/mancala/rules.js';
import { storedValue } from './stored-value.js';

export const USUAL_VOLUMES = { music: 0.4, sounds: 0.7 };

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Each field falls back by itself, so that a missing or wrong one costs none of the others. */
const SHAPE = v.object({
  music: v.fallback(volume, USUAL_VOLUMES.music),
  sounds: v.fallback(volume, USUAL_VOLUMES.sounds),
  /** Silences both, and leaves their volumes as they were. */
  muted: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  speed: v.fallback(v.picklist(['slow', 'normal', 'fast', 'off']), 'normal'),
  showCounts: v.fallback(v.boolean(), false),
  previewLanding: v.fallback(v.boolean(), false),
  letterKeys: v.fallback(v.boolean(), true),
  timer: v.fallback(v.boolean(), false),
  palette: v.fallback(v.picklist(['bright', 'warm']), 'bright'),
  vimKeys: v.fallback(v.boolean(), false),
  autoplaySpeed: v.fallback(v.picklist([0, 1, 2, 3, 4]), 1),
  /** The games whose lesson has been offered. */
  offered: v.fallback(v.array(v.string()), []),
  /** The player has been told that help marks a game as assisted, and went on. */
  acceptsAssistedMark: v.fallback(v.boolean(), false),
  name: v.fallback(v.string(), ''),
  secondName: v.fallback(v.string(), ''),
  players: v.fallback(v.picklist([1, 2]), 1),
  level: v.fallback(v.picklist(LEVELS), 'casual'),
  computerStarts: v.fallback(v.boolean(), false),
  pie: v.fallback(v.boolean(), false),
  randomStart: v.fallback(v.boolean(), false),
  rules: v.fallback(RULES_SCHEMA, {}),
});

export type Settings = v.InferOutput<typeof SHAPE>;

export const SETTINGS_DOCUMENT = plainDocument('settings', SHAPE);

export const DEFAULT_SETTINGS: Settings = v.parse(SHAPE, {});

export const settings = storedValue('settings', SETTINGS_DOCUMENT, DEFAULT_SETTINGS);

/** The name to use for whoever plays alone. */
export function playerName(): string {
  return settings.value.name || 'Player';
}
