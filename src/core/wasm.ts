// Just enough of a WebAssembly assembler to write a network's inner loops as nested expressions.

/** Bytes of code. An expression leaves one value on the stack; a statement leaves none. */
export type Code = readonly number[];

const I32 = 0x7f;
const V128 = 0x7b;

function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40
    ? [value & 0x7f]
    : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

const list = (items: readonly Code[]): Code => [...unsigned(items.length), ...items.flat()];
const sized = (bytes: Code): Code => [...unsigned(bytes.length), ...bytes];
const text = (ascii: string): Code => sized(Array.from(ascii, (letter) => letter.charCodeAt(0)));
const section = (id: number, items: readonly Code[]): Code => [id, ...sized(list(items))];
const simd = (opcode: number): Code => [0xfd, ...unsigned(opcode)];

/** An instruction that takes its operands from the stack. */
const operator =
  (opcode: Code) =>
  (...operands: Code[]): Code => [...operands.flat(), ...opcode];

/** A load or store at an address plus a fixed offset. No alignment is promised. */
const access =
  (opcode: Code) =>
  (offset: number, ...operands: Code[]): Code => [
    ...operands.flat(),
    ...opcode,
    0,
    ...unsigned(offset),
  ];

export const get = (local: number): Code => [0x20, local];

export const set = (local: number, value: Code): Code => [...value, 0x21, local];

export const i32 = {
  constant: (value: number): Code => [0x41, ...signed(value | 0)],
  add: operator([0x6a]),
  multiply: operator([0x6c]),
  and: operator([0x71]),
  or: operator([0x72]),
  load: access([0x28]),
  loadSigned16: access([0x2e]),
};

export const v128 = {
  /** Four 32-bit lanes; one value fills all four. */
  constant: (...lanes: number[]): Code => [
    ...simd(0x0c),
    ...Array.from({ length: 16 }, (_, i) => (lanes[(i >> 2) % lanes.length]! >> (8 * i)) & 0xff),
  ],
  /** Picks 16 bytes from two vectors, numbered 0 to 15 and 16 to 31. */
  shuffle: (a: Code, b: Code, bytes: Code): Code => [...a, ...b, ...simd(0x0d), ...bytes],
  and: operator(simd(0x4e)),
  andNot: operator(simd(0x4f)),
  or: operator(simd(0x50)),
  xor: operator(simd(0x51)),
  /** Bits of the first operand where the third has ones, else of the second. */
  select: operator(simd(0x52)),
  load: access(simd(0x00)),
  store: access(simd(0x0b)),
  /** Two 64-bit halves from two addresses. */
  loadHalves: (low: Code, high: Code): Code => [
    ...access(simd(0x57))(0, high, access(simd(0x5d))(0, low)),
    1,
  ],
  storeHalf: (address: Code, vector: Code, half: number): Code => [
    ...access(simd(0x5b))(0, address, vector),
    half,
  ],
};

const shift =
  (opcode: number) =>
  (vector: Code, bits: number): Code =>
    operator(simd(opcode))(vector, i32.constant(bits));

const extract =
  (opcode: number) =>
  (vector: Code, lane: number): Code => [...vector, ...simd(opcode), lane];

export const i32x4 = {
  lane: extract(0x1b),
  splat: operator(simd(0x11)),
  withLane: (vector: Code, lane: number, value: Code): Code => [
    ...operator(simd(0x1c))(vector, value),
    lane,
  ],
  equal: operator(simd(0x37)),
  greater: operator(simd(0x3b)),
  abs: operator(simd(0xa0)),
  shiftLeft: shift(0xab),
  shiftRightSigned: shift(0xac),
  shiftRight: shift(0xad),
  add: operator(simd(0xae)),
  /** Multiplies two vectors of 16-bit lanes, and adds each pair of products. */
  dot: operator(simd(0xba)),
  fromFloats: operator(simd(0xf8)),
};

export const i16x8 = {
  shiftRightSigned: shift(0x8c),
  add: operator(simd(0x8e)),
  max: operator(simd(0x98)),
};

export const i8x16 = {
  lane: extract(0x16),
  /** The bytes of the first operand that the bytes of the second point to. */
  lookUp: operator(simd(0x0e)),
  equal: operator(simd(0x23)),
  greater: operator(simd(0x27)),
  hasNoZero: operator(simd(0x63)),
  /** An integer with one bit for each byte: its highest. */
  bitmask: operator(simd(0x64)),
  min: operator(simd(0x76)),
  max: operator(simd(0x78)),
};

export const f32x4 = {
  add: operator(simd(0xe4)),
  multiply: operator(simd(0xe6)),
  divide: operator(simd(0xe7)),
  fromIntegers: operator(simd(0xfa)),
};

/** An exported function. Its parameters are 32-bit integers, and its vector locals follow them. */
export interface WasmFunction {
  readonly name: string;
  readonly parameters: number;
  readonly vectors: number;
  readonly returnsInteger: boolean;
  readonly body: readonly Code[];
}

/** A module of `functions` that imports `env.memory`, of exactly `pages` pages of 64 KiB. */
export function assemble(
  functions: readonly WasmFunction[],
  memory: { pages: number; shared: boolean },
): Uint8Array<ArrayBuffer> {
  const limits = [memory.shared ? 3 : 1, ...unsigned(memory.pages), ...unsigned(memory.pages)];
  const types = functions.map(({ parameters, returnsInteger }) => [
    0x60,
    ...list(Array.from({ length: parameters }, () => [I32])),
    ...list(returnsInteger ? [[I32]] : []),
  ]);
  const typeNumbers = functions.map((_, i) => [i]);
  const exported = functions.map(({ name }, i) => [...text(name), 0, i]);
  const bodies = functions.map(({ vectors, body }) =>
    sized([...list([[vectors, V128]]), ...body.flat(), 0x0b]),
  );
  const magicAndVersion = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  return Uint8Array.from([
    ...magicAndVersion,
    ...section(1, types),
    ...section(2, [[...text('env'), ...text('memory'), 2, ...limits]]),
    ...section(3, typeNumbers),
    ...section(7, exported),
    ...section(10, bodies),
  ]);
}
