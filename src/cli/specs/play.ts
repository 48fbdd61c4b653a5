// Flags and help of `tiltsow play`.
import type { Command } from 'commander';

/** Declares `tiltsow play`. */
export function addPlayCommand(_parent: Command): void {}
