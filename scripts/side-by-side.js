// Runs the named npm scripts at the same time, and fails if any of them does.
import { npm } from './npm.js';

await npm(...process.argv.slice(2).map((script) => `run -s ${script}`));
