// `tiltsow 2048 lab`: the text driver for the course `Board`.
import { print } from '../io/output.js';
import { playFullGame } from '../lab/full-game.js';
import { askChoice } from '../lab/questions.js';
import { testMethods } from '../lab/test-methods.js';
import { Input, untilQuit } from '../terminal/input.js';

const MODES = ['Test a method', 'Play a full game', 'Quit'] as const;

export async function lab(seed: string): Promise<void> {
  const input = new Input();
  print(`The 2048 lab, with seed ${seed}. Type q at any question to quit.`);
  await untilQuit(async () => {
    const mode = await askChoice(input, 'What would you like to do?', MODES);
    if (mode === 'Test a method') await testMethods(input, seed);
    if (mode === 'Play a full game') await playFullGame(input, seed);
  }).finally(() => input.close());
}
