// Figures of the shipped 4×4 network's play, as `npm run tool -- calibrate` prints them.
import type { Curve } from './calibration.js';

/** From a tilt's danger to its risk, by how it leaves the big tiles. */
export const DANGER_CURVES: Record<'order' | 'disorder', Curve> = {
  order: [0.524, 1.71, -0.878],
  disorder: [0.214, 1.81, -1.21],
};

/** The chance of losing during a lap, by how many tiles from 512 up the board must hold in it. */
export const LAP_HAZARDS = [0.00249, 0.0158, 0.00734, 0.00507, 0.00996, 0.0511, 0.378];
