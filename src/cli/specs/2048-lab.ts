// Flags and help of the lab's commands.
import type { Command } from 'commander';

/** Declares the lab's commands. */
export function addLabCommands(_parent: Command): void {}
