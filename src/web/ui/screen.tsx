// The frame of every screen: its header, with the way back, muting, settings and full screen.
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hrefOf } from '../../core/routes.js';
import { hasNavigated, isSettingsOpen } from '../platform/location.js';
import { hasMusic, isSilent, toggleMute } from '../platform/sound.js';
import { Button } from './button.js';
import { notify } from './notices.js';
import './screen.css';

interface ScreenProps {
  title: string;
  /** Comes first in the tab's name, for a player who is looking at another. */
  alert?: string | undefined;
  /** Where the header's first button leads: the menu unless given, and nowhere when null. */
  back?: { href: string; label: string } | null;
  /** More header buttons, `kind="quiet"`. Their labels show only where there is room. */
  actions?: ComponentChildren;
  /** `page` is a column that scrolls; `fill` is exactly as tall as the window, for a board. */
  layout?: 'page' | 'fill';
  /** The content has an `h1` of its own. */
  hideTitle?: boolean;
  class?: string;
  children: ComponentChildren;
}

const isFullScreen = signal(false);
document.addEventListener(
  'fullscreenchange',
  () => (isFullScreen.value = document.fullscreenElement !== null),
);

async function toggleFullScreen(): Promise<void> {
  try {
    await (isFullScreen.value
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  } catch {
    notify({
      text: 'This browser has no full screen for pages. Add tiltsow to your home screen to get it. It starts empty there, so back up here and restore there.',
      action: { label: 'Back up…', run: () => (isSettingsOpen.value = true) },
      topic: 'full-screen',
    });
  }
}

function MuteButton(): VNode {
  return (
    <Button kind="quiet" icon={isSilent() ? 'muted' : 'sound'} iconOnly onClick={toggleMute}>
      {isSilent() ? 'Unmute' : 'Mute'}
    </Button>
  );
}

/** A whole screen. It names the tab, and takes the focus when the player arrives from another. */
export function Screen({
  title,
  alert,
  back,
  actions,
  layout = 'page',
  hideTitle,
  class: name = '',
  children,
}: ScreenProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.title = [...new Set([alert, title, 'tiltsow'])].filter(Boolean).join(' · ');
  }, [alert, title]);
  useEffect(() => {
    const isFocusLost = document.activeElement === document.body;
    if (hasNavigated() && isFocusLost)
      frame.current?.querySelector('h1')?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div ref={frame} class={`screen ${layout}`}>
      <header class="screen-head">
        {back !== null && (
          <Button kind="quiet" icon={back ? 'left' : 'home'} href={back?.href ?? hrefOf('/')}>
            {back?.label ?? 'Menu'}
          </Button>
        )}
        {!hideTitle && <h1 tabIndex={-1}>{title}</h1>}
        <div class="screen-actions">
          {actions}
          {(layout === 'fill' || hasMusic.value) && <MuteButton />}
          <Button
            kind="quiet"
            icon="settings"
            iconOnly
            onClick={() => (isSettingsOpen.value = true)}
          >
            Settings
          </Button>
          <Button
            kind="quiet"
            icon={isFullScreen.value ? 'shrink' : 'expand'}
            iconOnly
            onClick={() => void toggleFullScreen()}
          >
            {isFullScreen.value ? 'Leave full screen' : 'Full screen'}
          </Button>
        </div>
      </header>
      <main class={`screen-body ${name}`}>{children}</main>
    </div>
  );
}
