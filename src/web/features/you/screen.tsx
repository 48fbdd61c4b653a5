// The You place: who is playing, how they are getting on, and their scores, settings and backups.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import * as common from '../../../messages/compiled/common.js';
import * as say from '../../../messages/compiled/you.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';

export function YouScreen(): VNode {
  return (
    <Screen title={common.you} place="you">
      <Button icon="trophy" href={hrefOf('/scores')}>
        {common.highScores}
      </Button>
      <Button icon="stats" href={hrefOf('/stats')}>
        {say.statistics}
      </Button>
    </Screen>
  );
}
