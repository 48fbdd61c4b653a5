// Starts the app.
import '@fontsource-variable/nunito/wght.css';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import { render } from 'preact';
import { App } from './app/app.js';
import { followAppearance } from './platform/appearance.js';
import { followSound } from './platform/sound.js';
import { guardAgainstRepeats } from './ui/repeat-guard.js';

guardAgainstRepeats();
followAppearance();
followSound();
render(<App />, document.getElementById('app')!);
