// The entry point of the scores worker.
import { expose } from 'comlink';
import { ScoresService } from './service.js';

expose(ScoresService);
