// Who is playing, and the others on this device, each one tap away.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/people.js';
import { go } from '../../platform/location.js';
import {
  currentProfile,
  deletedProfiles,
  otherProfiles,
  shownProfile,
} from '../../platform/storage/profile-list.js';
import { switchProfile } from '../../platform/storage/profiles.js';
import { Avatar } from '../../ui/avatar.js';
import { Button } from '../../ui/button.js';
import { useQuery } from '../../ui/use-linked.js';
import { AddDialog, DeletedDialog, EditDialog, nameOf } from './dialogs.js';
import './people.css';

const showDeleted = (deleted: boolean): void => go(hrefOf('/you', { deleted }), { replace: true });

export function People(): VNode {
  const [open, setOpen] = useState<'add' | 'edit'>();
  const close = (): void => setOpen(undefined);
  const profile = currentProfile.value;
  const hasDeleted = deletedProfiles.value.length > 0;
  const isDeletedOpen = new URLSearchParams(useQuery()).has('deleted');
  return (
    <section class="card people" aria-label={say.players}>
      <div class="people-current">
        <Avatar face={profile.face} />
        {shownProfile.value && (
          <h2>
            <bdi>{nameOf(profile)}</bdi>
          </h2>
        )}
        <Button kind="quiet" icon="edit" onClick={() => setOpen('edit')}>
          {shownProfile.value ? say.edit : say.addName}
        </Button>
      </div>
      <div class="people-others">
        {otherProfiles.value.map((other) => (
          <button
            key={other.id}
            type="button"
            class="button people-other"
            aria-label={say.playAs({ name: nameOf(other) })}
            onClick={() => switchProfile(other.id)}
          >
            <Avatar face={other.face} />
            <bdi>{nameOf(other)}</bdi>
          </button>
        ))}
        <Button kind="quiet" icon="plus" onClick={() => setOpen('add')}>
          {say.add}
        </Button>
        {hasDeleted && (
          <Button kind="quiet" icon="undo" onClick={() => showDeleted(true)}>
            {say.deleted}
          </Button>
        )}
      </div>
      {open === 'add' && <AddDialog onClose={close} />}
      {open === 'edit' && <EditDialog onClose={close} />}
      {isDeletedOpen && hasDeleted && <DeletedDialog onClose={() => showDeleted(false)} />}
    </section>
  );
}
