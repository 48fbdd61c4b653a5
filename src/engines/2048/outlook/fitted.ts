// Figures of the shipped 4×4 network's play, as `npm run tool -- calibrate` prints them.
import type { Curve } from './calibration.js';

/** From a tilt's danger to its risk, by how it leaves the big tiles. */
export const DANGER_CURVES: Record<'order' | 'disorder', Curve> = {
  order: [0, 1, -1],
  disorder: [0, 1, -1],
};

/** The chance of losing during a lap, by how many tiles from 512 up the board must hold in it. */
export const LAP_HAZARDS = [0.0001, 0.0002, 0.0005, 0.002, 0.015, 0.1, 0.45, 0.9];
