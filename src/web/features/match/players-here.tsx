// Asks who is playing on this device.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/match-setup.js';
import { localName, STORED_NAMES } from '../../../play/player-name.js';
import { checkName } from '../../../scores/name.js';
import { TextField } from '../../ui/fields.js';

export interface TypedNames {
  readonly name: string;
  readonly secondName: string;
}

/** A name may be left empty. */
export function problemWith(name: string): string | undefined {
  const checked = checkName(name);
  return checked.ok || name.trim() === '' ? undefined : checked.error.message;
}

interface PlayersHereProps {
  isSolo: boolean;
  names: TypedNames;
  onChange: (names: Partial<TypedNames>) => void;
}

export function PlayersHere({ isSolo, names, onChange }: PlayersHereProps): VNode {
  const field = (key: keyof TypedNames, label: string, placeholder: string): VNode => (
    <TextField
      label={label}
      placeholder={placeholder}
      value={names[key]}
      error={problemWith(names[key])}
      onChange={(name) => onChange({ [key]: name })}
    />
  );
  if (isSolo) return field('name', say.yourName, say.optional);
  return (
    <div class="setup-names wide">
      {field('name', say.firstPlayer, localName(STORED_NAMES.first))}
      {field('secondName', say.secondPlayer, localName(STORED_NAMES.second))}
    </div>
  );
}
