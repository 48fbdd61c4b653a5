// The field for the name on a 2048 score.
import type { VNode } from 'preact';
import * as say from '../../../../messages/compiled/extras-2048.js';
import { localName, STORED_NAMES } from '../../../../play/player-name.js';
import { useEveryChange } from '../../../features/play/use-session.js';
import { TextField } from '../../../ui/fields.js';
import { draft, nameInField, typeName } from './score-name.js';
import { session2048 as session } from './session.js';

export function NameField(): VNode {
  useEveryChange(session);
  return (
    <TextField
      label={say.yourName}
      placeholder={localName(STORED_NAMES.alone)}
      value={nameInField()}
      error={draft()?.error}
      onChange={typeName}
    />
  );
}
