// Asks who is playing on this device: a profile, or a guest.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/match-setup.js';
import { localName, STORED_NAMES } from '../../../play/player-name.js';
import type { Profile } from '../../../player/profiles/list.js';
import { checkName, nameKey } from '../../../scores/name.js';
import { otherProfiles } from '../../platform/storage/profile-list.js';
import { profileName, settings } from '../../platform/storage/settings.js';
import { FaceChoice } from '../../ui/face-choice.js';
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

/** A game reaches a profile by its name, so one without a name plays as a guest. */
const rivals = (): Profile[] => otherProfiles.value.filter(({ name }) => name !== '');

/** The names that a game would start with, given what has been chosen in the form. */
export function namesFrom(chosen: Partial<TypedNames>): TypedNames {
  const { name, secondName } = settings.value;
  return {
    name: profileName() || (chosen.name ?? name),
    secondName: chosen.secondName ?? (secondName || (rivals()[0]?.name ?? '')),
  };
}

export function PlayersHere({ isSolo, names, onChange }: PlayersHereProps): VNode | null {
  // A guest's name may begin as a profile's does, and the field must not go while it is typed.
  const [isTyping, setTyping] = useState(false);
  const field = (key: keyof TypedNames, label: string, placeholder: string): VNode => (
    <TextField
      label={label}
      placeholder={placeholder}
      value={names[key]}
      error={problemWith(names[key])}
      onChange={(name) => {
        if (key === 'secondName') setTyping(true);
        onChange({ [key]: name });
      }}
    />
  );
  const isNamed = profileName() !== '';
  if (isSolo) return isNamed ? null : field('name', say.yourName, say.optional);
  const first = !isNamed && field('name', say.firstPlayer, localName(STORED_NAMES.first));
  const second = (label: string): VNode =>
    field('secondName', label, localName(STORED_NAMES.second));
  if (rivals().length === 0)
    return (
      <div class={first ? 'setup-names wide' : 'wide'}>
        {first}
        {second(say.secondPlayer)}
      </div>
    );
  const rival = rivals().find(
    ({ name }) => !isTyping && nameKey(name) === nameKey(names.secondName),
  );
  return (
    <>
      {first}
      <FaceChoice
        label={say.secondPlayer}
        value={rival?.name ?? ''}
        options={[
          ...rivals().map(({ name, face }) => ({ value: name, name, face })),
          { value: '', name: say.guest },
        ]}
        onChange={(secondName) => {
          setTyping(false);
          onChange({ secondName });
        }}
      />
      {!rival && second(say.guestName)}
    </>
  );
}
