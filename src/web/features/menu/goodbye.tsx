// What Quit leads to. A page cannot close its own tab, so it says that closing is safe.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import { device } from '../../platform/storage/device.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import './menu.css';

export function GoodbyeScreen(): VNode {
  return (
    <Screen title="Goodbye" back={null} hideTitle class="menu goodbye">
      <img src="icon.svg" alt="" width="96" height="96" />
      <h1 tabIndex={-1}>Goodbye, and thanks for playing</h1>
      {!device.keys().some((key) => device.isUnsaved(key)) ? (
        <p class="muted">Your game is saved. You can close this tab.</p>
      ) : (
        <p class="error">This browser is not saving your game, so closing this tab will end it.</p>
      )}
      <Button kind="primary" icon="home" href={hrefOf('/')}>
        Back to the menu
      </Button>
    </Screen>
  );
}
