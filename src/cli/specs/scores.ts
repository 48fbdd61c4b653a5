// Flags and help of `tiltsow scores`.
import type { Command } from 'commander';

/** Declares `tiltsow scores`. */
export function addScoresCommands(_parent: Command): void {}
