// Keeps a screen's state in the address, so that a reload, a bookmark or Back finds it again.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ok, type Result } from '../../core/result.js';
import { place } from '../platform/location.js';
import { dismiss, notify } from './notices.js';

const BAD_LINK = 'bad link';
/** Browsers refuse to rewrite the address as fast as a held key repeats. */
const REWRITES = { most: 80, withinMs: 30_000 };

let rewrites: number[] = [];

/** Rewrites the address with no step for Back. Returns how to call off a rewrite that must wait. */
function rewriteAddress(hash: string): () => void {
  const now = performance.now();
  rewrites = rewrites.filter((time) => now - time < REWRITES.withinMs);
  const rewrite = (): void => {
    if (location.hash.split('?')[0] !== hash.split('?')[0]) return;
    rewrites.push(performance.now());
    history.replaceState(null, '', hash);
  };
  if (rewrites.length < REWRITES.most) {
    rewrite();
    return () => {};
  }
  const timer = setTimeout(rewrite, rewrites[0]! + REWRITES.withinMs - now);
  return () => clearTimeout(timer);
}

export interface Linking<State> {
  read(params: URLSearchParams): Result<State>;
  write(state: State): string;
  /** The state for an address with no parameters, or with bad ones. */
  fresh(): State;
}

/** Like `useState`. A bad link gets a message, and stays in the address until the first change. */
export function useLinked<State>(linking: Linking<State>): [State, (state: State) => void] {
  // The screen is still mounted while the next one loads, and must not read that one's address.
  const [path] = useState(place.peek().path);
  const visit = useMemo(() => ({ place: place.peek() }), []);
  if (place.value.path === path) visit.place = place.value;
  const opened = useMemo(() => {
    const { params } = visit.place;
    const read = params.toString() === '' ? ok(linking.fresh()) : linking.read(params);
    return read.ok ? { state: read.value } : { state: linking.fresh(), error: read.error };
  }, [visit.place]);
  const [changed, setChanged] = useState<{ state: State; since: object }>();
  const isChanged = changed?.since === opened;
  const state = isChanged ? changed.state : opened.state;

  useLayoutEffect(() => {
    if (isChanged) return rewriteAddress(linking.write(state));
    if (opened.error)
      notify({ kind: 'warning', text: opened.error.message, topic: BAD_LINK, sticky: true });
    return () => dismiss(BAD_LINK);
  }, [opened, isChanged && linking.write(state)]);
  return [state, (next) => setChanged({ state: next, since: opened })];
}

/** The query of the screen's own address. It keeps its value while the next screen loads. */
export function useQuery(): string {
  const own = useRef(place.peek());
  if (place.value.path === own.current.path) own.current = place.value;
  return own.current.params.toString();
}
