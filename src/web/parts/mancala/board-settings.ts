// What the player's settings mean for a Mancala board.
import type { ComponentProps } from 'preact';
import type { MancalaBoard } from '../../boards/mancala/board.js';
import { tempo } from '../../platform/appearance.js';
import { playSound } from '../../platform/sound.js';
import { settings } from '../../platform/storage/settings.js';

type BoardProps = ComponentProps<typeof MancalaBoard>;

/** Props to spread first, so that a screen can overrule them. */
export function boardSettings(): Pick<BoardProps, 'tempo' | 'onCue' | 'showCounts' | 'preview'> {
  const { showCounts, previewLanding } = settings.value;
  return { tempo: tempo.value, onCue: playSound, showCounts, preview: previewLanding };
}
