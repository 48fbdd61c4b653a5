// The ways to play a friend, in the order in which Friends offers them. It loads with that screen.
import type { FriendWay } from '../parts/friends/ways.js';

export const FRIEND_WAYS: readonly FriendWay[] = [];
