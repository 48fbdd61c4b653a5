#!/usr/bin/env node
// The tiltsow command.
import '../dist/src/cli/main.js';
