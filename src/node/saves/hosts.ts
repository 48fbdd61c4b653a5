// Who this terminal's player is on each host: the tokens that hold their seats.
import { join } from 'node:path';
import * as v from 'valibot';
import { plainDocument } from '../../core/document.js';
import { makeDataFolderPrivate, makePrivate } from '../paths.js';
import { Remembered } from './remembered.js';
import { savesFolder } from './slot.js';

const SHAPE = v.object({
  /** By the host's address. */
  players: v.record(v.string(), v.object({ id: v.string(), name: v.string(), token: v.string() })),
  /** The latest hosted games to have reached the scores and the history. */
  kept: v.array(v.string()),
});

export class KnownHosts extends Remembered<v.InferOutput<typeof SHAPE>> {
  constructor() {
    super('hosts', plainDocument('list of hosts', SHAPE), { players: {}, kept: [] });
    makeDataFolderPrivate();
    for (const path of [savesFolder(), join(savesFolder(), 'hosts.json')]) makePrivate(path);
  }
}
