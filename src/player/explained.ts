// What the app has explained to a player, so that it explains each thing once in each game.
import * as v from 'valibot';
import { byValue, type Collection } from '../core/collection.js';
import { plainDocument } from '../core/document.js';
import { ok } from '../core/result.js';

/** Rules that are taught as they first happen, consequences that are asked about first, and offers. */
export const TOPICS = [
  ...(['move', 'bonus', 'steal', 'ending', 'merge', 'corner'] as const),
  ...(['chain', 'feed', 'grand-slam'] as const),
  ...(['assisted', 'ladder', 'unranked'] as const),
  ...(['push', 'keep'] as const),
];

export type Topic = (typeof TOPICS)[number];

const AGREED_TO_HELP = v.object({ acceptsAssistedMark: v.literal(true) });

/** Each item is a game and a topic, such as `mancala:steal`. */
export const EXPLAINED: Collection<{ topics: string[] }> = {
  name: 'explained',
  scope: 'person',
  document: plainDocument('explained topics', v.object({ topics: v.array(v.string()) })),
  merge: byValue((a, b) => ({ topics: [...new Set([...a.topics, ...b.topics])].sort() })),
  formerly: [
    {
      key: 'settings',
      isShared: true,
      rows(data) {
        const agreed = { topics: ['2048:assisted', 'mancala:assisted'] };
        return ok(Object.fromEntries(v.is(AGREED_TO_HELP, data) ? [['', agreed]] : []));
      },
    },
  ],
};
