// Flags and help of `tiltsow serve`.
import type { Command } from 'commander';

/** Declares `tiltsow serve`. */
export function addServeCommand(_parent: Command): void {}
