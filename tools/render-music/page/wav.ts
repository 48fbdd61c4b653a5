// Encodes audio as a 16-bit WAV file.

const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;

/** The bytes of a WAV file that holds the channels. */
export function encodeWav(channels: readonly Float32Array[], sampleRate: number): ArrayBuffer {
  const frameBytes = channels.length * SAMPLE_BYTES;
  const dataBytes = (channels[0]?.length ?? 0) * frameBytes;
  const bytes = new Uint8Array(HEADER_BYTES + dataBytes);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF    WAVEfmt '));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // The size of the format chunk.
  view.setUint16(20, 1, true); // Whole-number samples.
  view.setUint16(22, channels.length, true);
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * frameBytes, true);
  view.setUint16(32, frameBytes, true);
  view.setUint16(34, 8 * SAMPLE_BYTES, true);
  bytes.set(new TextEncoder().encode('data'), 36);
  view.setUint32(40, dataBytes, true);
  channels.forEach((samples, channel) =>
    samples.forEach((sample, frame) => {
      const whole = Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff);
      view.setInt16(HEADER_BYTES + frame * frameBytes + channel * SAMPLE_BYTES, whole, true);
    }),
  );
  return bytes.buffer;
}
