// Every palette's tiles can be read and told apart, also with each kind of colour-blindness.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tileClass } from './tile.js';

type Vector = readonly number[];
type Matrix = readonly Vector[];

/** Each maps linear RGB to what is seen (Machado, Oliveira and Fernandes, 2009, at full severity). */
const VISIONS: Record<string, Matrix> = {
  'usual vision': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
const LUMINANCE: Vector = [0.2126, 0.7152, 0.0722];
const TO_CONES: Matrix = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const TO_OKLAB: Matrix = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

/** Distances in Oklab, where black to white is 1 and about 0.02 can just be noticed. */
const AT_A_GLANCE = 0.12;
const PLAINLY = 0.06;

/** Past the last colour, so that the repeat is checked too. */
const TILES = Array.from({ length: 24 }, (_, rank) => 2 ** (rank + 1));

const dot = (a: Vector, b: Vector): number => a.reduce((sum, part, at) => sum + part * b[at]!, 0);
const times = (matrix: Matrix, vector: Vector): Vector => matrix.map((row) => dot(row, vector));

function linearOf(colour: string): Vector {
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  return digits.match(/\w\w/g)!.map((pair) => {
    const part = parseInt(pair, 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
}

function distance(colours: readonly [string, string], vision: Matrix): number {
  const [a, b] = colours.map((colour) => {
    const seen = times(vision, linearOf(colour)).map((part) => Math.min(1, Math.max(0, part)));
    return times(TO_OKLAB, times(TO_CONES, seen).map(Math.cbrt));
  });
  return Math.hypot(...a!.map((part, at) => part - b![at]!));
}

function contrast(...colours: [string, string]): number {
  const levels = colours.map((colour) => dot(LUMINANCE, linearOf(colour)) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

describe.each([
  ['tiles.css', 'light'],
  ['tiles.css', 'dark'],
  ['warm.css', 'light'],
  ['warm.css', 'dark'],
])('%s in %s', (file, scheme) => {
  const css = readFileSync(new URL(file, import.meta.url), 'utf8');
  const colourOf = (selector: string, property: string): string => {
    const value = new RegExp(`${selector} \\{[^}]*--${property}: ([^;]+);`).exec(css)![1]!;
    return value.match(/#\w+/g)!.at(scheme === 'light' ? 0 : -1)!;
  };
  const face = (tile: number): string => colourOf(tileClass(tile), 'face');

  test('every number has a contrast of 4.5 or more', () => {
    const faint = TILES.filter(
      (tile) => !(contrast(face(tile), colourOf(tileClass(tile), 'number')) >= 4.5),
    );
    expect(faint).toEqual([]);
  });

  test('no tile looks like an empty cell', () => {
    const socket = colourOf(':root\\S*', 'socket');
    const alike = TILES.filter(
      (tile) => !(distance([face(tile), socket], VISIONS['usual vision']!) >= PLAINLY),
    );
    expect(alike).toEqual([]);
  });

  test.each(Object.entries(VISIONS))('with %s, a tile differs from the next two', (_, vision) => {
    const differ = (tile: number, other: number, least: number): boolean =>
      distance([face(tile), face(other)], vision) >= least;
    const alike = TILES.filter(
      (tile) => !differ(tile, 2 * tile, AT_A_GLANCE) || !differ(tile, 4 * tile, PLAINLY),
    );
    expect(alike).toEqual([]);
  });
});
