// Flags and help of the 2048 engine's commands.
import type { Command } from 'commander';

/** Declares the 2048 engine's commands. */
export function addEngine2048Commands(_parent: Command): void {}
