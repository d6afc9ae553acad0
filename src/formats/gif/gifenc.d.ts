// gifenc ships no types.

declare module 'gifenc' {
  export function GIFEncoder(options: { auto: false }): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: { colorDepth: number }): void;
    bytesView(): Uint8Array;
  };
}
