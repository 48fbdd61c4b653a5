// A game's music, for a screen whose route does not name the game.
import { useEffect } from 'preact/hooks';
import type { GameName } from '../../../core/game.js';
import { friendsGameShown } from '../../platform/location.js';

export function useMusicOf(game: GameName): void {
  useEffect(() => {
    friendsGameShown.value = game;
    return () => (friendsGameShown.value = null);
  }, []);
}
