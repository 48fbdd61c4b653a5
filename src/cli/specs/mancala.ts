// Flags and help of the Mancala commands.
import type { Command } from 'commander';

/** Declares the Mancala commands. */
export function addMancalaCommands(_parent: Command): void {}
