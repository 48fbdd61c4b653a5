// What Quit leads to. A page cannot close its own tab, so it says that closing is safe.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/home.js';
import { device } from '../../platform/storage/device.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import './menu.css';

export function GoodbyeScreen(): VNode {
  return (
    <Screen title={say.goodbye} back={null} hideTitle class="goodbye">
      <img src="icon.svg" alt="" width="96" height="96" />
      <h1 tabIndex={-1}>{say.thanks}</h1>
      {!device.keys().some((key) => device.isUnsaved(key)) ? (
        <p class="muted">{say.saved}</p>
      ) : (
        <p class="error">{say.unsaved}</p>
      )}
      <Button kind="primary" icon="home" href={hrefOf('/')}>
        {say.backHome}
      </Button>
    </Screen>
  );
}
