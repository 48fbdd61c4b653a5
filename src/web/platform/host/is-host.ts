// Whether this page came from `tiltsow host`, which marks it. Finding out takes no request.
import { HOST_MARKER } from '../../../online/marker.js';

export const IS_HOST = document.querySelector(`meta[name="${HOST_MARKER}"]`) !== null;
