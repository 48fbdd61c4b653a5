// The browser's views of each game. Each loads when it is first needed.
import type { ComponentType } from 'preact';
import type { GameName } from '../../core/game.js';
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
  /** Each is shown at `#/NAME/KEY`. */
  readonly more: Readonly<Record<string, ScreenLoader>>;
}

export const GAME_VIEWS: Readonly<Record<GameName, GameViews>> = {
  mancala: {
    face: async () => (await import('../parts/mancala/face.js')).MANCALA_FACE,
    review: async () => (await import('../screens/review/view-mancala.js')).VIEW,
    play: async () => (await import('../screens/mancala/screen.js')).MancalaScreen,
    hosted: async () => (await import('../screens/hosted/mancala/view.js')).LIVE_MANCALA,
    more: {
      learn: async () => (await import('../screens/learn/mancala.js')).LearnMancalaScreen,
      ladder: async () => (await import('../screens/ladder/screen.js')).LadderScreen,
      analysis: async () =>
        (await import('../screens/analysis/mancala/screen.js')).MancalaAnalysisScreen,
      puzzles: async () => (await import('../screens/puzzles/screen.js')).PuzzlesScreen,
      course: async () => (await import('../screens/learn/course-mancala.js')).MancalaCourseScreen,
      live: async () => (await import('../screens/hosted/mancala/invite.js')).InviteToMancala,
      'by-link': async () => (await import('../screens/turns/invite.js')).InviteByLink,
    },
  },
  '2048': {
    face: async () => (await import('../parts/2048/face.js')).FACE_2048,
    review: async () => (await import('../screens/review/view-2048.js')).VIEW,
    play: async () => (await import('../screens/2048/screen.js')).Screen2048,
    hosted: async () => (await import('../screens/hosted/2048/view.js')).RACE,
    more: {
      learn: async () => (await import('../screens/learn/2048.js')).Learn2048Screen,
      analysis: async () => (await import('../screens/analysis/2048/screen.js')).Analysis2048Screen,
      course: async () => (await import('../screens/learn/course-2048.js')).Course2048Screen,
      puzzles: async () => (await import('../screens/training/puzzles.js')).Puzzles2048Screen,
      drills: async () => (await import('../screens/training/drills.js')).DrillsScreen,
      lab: async () => (await import('../screens/lab/screen.js')).LabScreen,
      race: async () => (await import('../screens/hosted/2048/invite.js')).InviteToRace,
      challenge: async () => (await import('../screens/challenge/send.js')).SendChallenge,
    },
  },
};
