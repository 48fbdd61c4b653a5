// Flags and help of `tiltsow review`.
import type { Command } from 'commander';

/** Declares `tiltsow review`. */
export function addReviewCommand(_parent: Command): void {}
