// A screen's one menu, which holds whatever is not needed at every move.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hrefOf } from '../../core/routes.js';
import * as say from '../../messages/compiled/common.js';
import { go, isSettingsOpen } from '../platform/location.js';
import { ActionButton, Button, type Action, type Actions } from './button.js';
import { Dialog } from './dialog.js';
import { notify } from './notices.js';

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
      text: say.noFullScreen,
      action: { label: say.goToBackUp, run: () => go(hrefOf('/you', { backup: true })) },
      topic: 'full-screen',
    });
  }
}

function Sheet({ items, onClose }: { items: Actions; onClose: () => void }): VNode {
  const everywhere: Action[] = [
    { label: say.settings, icon: 'settings', onClick: () => (isSettingsOpen.value = true) },
    {
      label: isFullScreen.value ? say.leaveFullScreen : say.fullScreen,
      icon: isFullScreen.value ? 'shrink' : 'expand',
      onClick: () => void toggleFullScreen(),
    },
  ];
  const itemFor = (item: Action): VNode => {
    const choose = (event: Event): void => {
      // At once, so that the item can move the focus.
      (event.currentTarget as Element).closest('dialog')!.close();
      onClose();
      item.onClick?.(event);
    };
    return <ActionButton action={{ ...item, onClick: choose }} kind="quiet" />;
  };
  return (
    <Dialog title={say.more} sheet onClose={onClose}>
      <div class="menu-items">{items.map((item) => item && itemFor(item))}</div>
      <div class="menu-items">{everywhere.map(itemFor)}</div>
    </Dialog>
  );
}

/** The button and its sheet. Settings and Full screen follow the `items`. */
export function Menu({ items }: { items: Actions }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="menu" onClick={() => setOpen(true)}>
        {say.more}
      </Button>
      {isOpen && <Sheet items={items} onClose={() => setOpen(false)} />}
    </>
  );
}
