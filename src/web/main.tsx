// Starts the app.
import '@fontsource-variable/nunito/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/app.js';
import { followAppearance } from './app/appearance.js';
import { followSound } from './app/sound.js';
import { guardAgainstRepeats } from './ui/repeat-guard.js';

guardAgainstRepeats();
followAppearance();
followSound();
render(<App />, document.getElementById('app')!);
