// The browser's views of each game. Each loads when it is first needed.
import { h, type ComponentType } from 'preact';
import type { GameName } from '../../core/game.js';
import type { GamePage } from '../../core/routes.js';
import type { TwoPlayerView } from '../games/two-player.js';
import type { HostedView } from '../parts/friends/ways.js';
import type { GameFace } from '../parts/game-face.js';
import type { ReviewView } from '../screens/review/board.js';

/** `id` is the `:id` of its route. */
export type ScreenLoader = (id: string) => Promise<ComponentType>;

interface GameViews {
  readonly face: () => Promise<GameFace>;
  readonly review: () => Promise<ReviewView>;
  /** Shown at `#/NAME`. */
  readonly play: ScreenLoader;
  readonly hosted: () => Promise<HostedView>;
  readonly twoPlayer?: () => Promise<TwoPlayerView>;
  /** Each is shown at `#/NAME/KEY`. */
  readonly more: { readonly [Page in GamePage]?: ScreenLoader };
}

/** Adds the screens that serve every game for two. */
function forTwo(
  twoPlayer: () => Promise<TwoPlayerView>,
  own: Omit<GameViews, 'review' | 'play' | 'hosted'>,
): GameViews {
  const withView =
    (load: () => Promise<ComponentType<{ view: TwoPlayerView }>>): ScreenLoader =>
    async () => {
      const [Screen, view] = await Promise.all([load(), twoPlayer()]);
      return () => h(Screen, { view });
    };
  return {
    ...own,
    twoPlayer,
    review: async () =>
      (await import('../screens/review/view-two-player.js')).twoPlayerReview(await twoPlayer()),
    hosted: async () =>
      (await import('../screens/hosted/match/view.js')).liveMatch(await twoPlayer()),
    play: withView(async () => (await import('../screens/match/screen.js')).MatchScreen),
    more: {
      ladder: withView(async () => (await import('../screens/ladder/screen.js')).LadderScreen),
      live: withView(async () => (await import('../screens/hosted/match/invite.js')).InviteToMatch),
      'by-link': withView(async () => (await import('../screens/turns/invite.js')).InviteByLink),
      ...own.more,
    },
  };
}

export const GAME_VIEWS: Readonly<Record<GameName, GameViews>> = {
  mancala: forTwo(async () => (await import('../games/mancala/view.js')).MANCALA_VIEW, {
    face: async () => (await import('../parts/mancala/face.js')).MANCALA_FACE,
    more: {
      learn: async () => (await import('../screens/exercises/mancala.js')).MancalaLessonScreen,
      analysis: async () =>
        (await import('../screens/analysis/mancala/screen.js')).MancalaAnalysisScreen,
      puzzles: async () => (await import('../screens/exercises/mancala.js')).MancalaPuzzlesScreen,
      course: async () => (await import('../screens/exercises/mancala.js')).MancalaCourseScreen,
    },
  }),
  '2048': {
    face: async () => (await import('../parts/2048/face.js')).FACE_2048,
    review: async () => (await import('../screens/review/view-2048.js')).VIEW,
    play: async () => (await import('../screens/2048/screen.js')).Screen2048,
    hosted: async () => (await import('../screens/hosted/2048/view.js')).RACE,
    more: {
      learn: async () => (await import('../screens/exercises/2048.js')).Lesson2048Screen,
      analysis: async () => (await import('../screens/analysis/2048/screen.js')).Analysis2048Screen,
      course: async () => (await import('../screens/exercises/2048.js')).Course2048Screen,
      puzzles: async () => (await import('../screens/exercises/2048.js')).Puzzles2048Screen,
      drills: async () => (await import('../screens/exercises/drills.js')).DrillsScreen,
      lab: async () => (await import('../screens/lab/screen.js')).LabScreen,
      race: async () => (await import('../screens/hosted/2048/invite.js')).InviteToRace,
      challenge: async () => (await import('../screens/challenge/send.js')).SendChallenge,
    },
  },
};
