// Whether a player has asked a host to keep their profile. Nothing is uploaded until they have.
import { keyOf, NO_ROW, rowData } from '../../core/collection.js';
import type { Device } from '../../core/device.js';
import type { Result } from '../../core/result.js';
import type { Identity } from '../../online/protocol.js';
import { digest } from '../../scores/digest.js';
import { KEPT_AT, PROFILE } from '../profiles/scope.js';

export function agreeToKeep(device: Device, address: string, { token }: Identity): Result<unknown> {
  return device.update(KEPT_AT, '', () => ({ address, token: digest(token) }));
}

/** False after a new sign-in, as when the player had deleted everything on the host. */
export function hasAgreed(device: Device, identity: Identity | undefined): identity is Identity {
  return identity !== undefined && device.get(KEPT_AT)?.token === digest(identity.token);
}

/**
 * Names a profile after the player that it has joined. The row is dated before any other, so the
 * name and face that the player chose replace it with the first sync.
 */
export function takeNameOf(device: Device, { name }: Identity): void {
  const row = rowData(PROFILE.document, { ...NO_ROW, value: { name } });
  device.replace(keyOf(PROFILE, ''), JSON.stringify(row));
}
