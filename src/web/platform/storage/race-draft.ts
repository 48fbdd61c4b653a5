// This browser's moves in its latest race, so that a reload loses none that the host has yet to get.
import * as v from 'valibot';
import { plainDocument } from '../../../core/document.js';
import { storedValue } from './stored-value.js';

const SHAPE = v.object({ race: v.string(), moves: v.string() });

export const raceDraft = storedValue('race', plainDocument('race', SHAPE), { race: '', moves: '' });
