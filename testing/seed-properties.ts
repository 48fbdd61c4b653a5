// Gives every property test the same seed, so that a failure can be repeated.
import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env['PROPERTY_SEED'] ?? 2048) });
