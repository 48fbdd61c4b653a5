// The face of one of the computer's levels.
import type { VNode } from 'preact';
import type { Animal, Opponent } from '../../../core/two-player.js';
import { FaceMood, type Mood } from './portraits/features.js';
import { Chick, Hare, Piglet, Puppy, Squirrel, Tortoise } from './portraits/lower.js';
import { Bear, Cat, Dragon, Fox, Owl } from './portraits/upper.js';
import './portrait.css';

const PORTRAITS: Record<Animal, readonly [Face: () => VNode, backdrop: string]> = {
  chick: [Chick, '#9ed8ea'],
  puppy: [Puppy, '#b9e08c'],
  hare: [Hare, '#f7b48a'],
  piglet: [Piglet, '#8fd6c0'],
  tortoise: [Tortoise, '#f8dc8a'],
  squirrel: [Squirrel, '#b5cdf2'],
  cat: [Cat, '#f3b3c4'],
  fox: [Fox, '#2f7f78'],
  bear: [Bear, '#f0b94e'],
  owl: [Owl, '#39467f'],
  dragon: [Dragon, '#45265e'],
};

/** It is decoration: put the name beside it. */
export function Portrait({ opponent, mood }: { opponent: Opponent; mood?: Mood }): VNode {
  const [Face, backdrop] = PORTRAITS[opponent.animal];
  return (
    <svg class={`portrait ${mood ?? ''}`} viewBox="-50 0 100 100" aria-hidden="true">
      <circle cy="50" r="51" fill={backdrop} />
      <FaceMood.Provider value={mood}>
        <Face />
      </FaceMood.Provider>
    </svg>
  );
}
