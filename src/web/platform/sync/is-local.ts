// Whether this page came from `tiltsow serve`, which marks it. Finding out takes no request.
import { LOCAL_MARKER } from '../../../player/sync/local.js';

export const IS_LOCAL = document.querySelector(`meta[name="${LOCAL_MARKER}"]`) !== null;
