// The query of a screen's own address.
import { useRef } from 'preact/hooks';
import { place } from '../platform/location.js';

/** It stays as it was in the moment between a change of path and the next screen. */
export function useQuery(): string {
  const own = useRef(place.peek());
  if (place.value.path === own.current.path) own.current = place.value;
  return own.current.params.toString();
}
