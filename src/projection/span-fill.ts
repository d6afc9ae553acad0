// The inner loops of `drawSpans`, each the fastest for one kind of texture. Each fills the screen from offset `at` up
// to `end`, unclipped and a multiple of four pixels, with the texels along a `walk`.
//
// They take no record and have no rare branch, because a change in a record's hidden class, or a branch newly taken,
// makes V8 discard their compiled code. Node 20 can then leave such a loop five times slower for good.

/** The slots of a walk: a span, and the size of its texture. */
export const [U, V, DU, DV, WIDTH, HEIGHT] = [0, 1, 2, 3, 4, 5];

/**
 * For sides that are powers of two. They divide 2^32, so overflow is just another wrap and a mask finds the texel.
 * Four pixels go out in each store, which saves three of every four bounds checks on the screen.
 */
export function fillMasked(screen: DataView, at: number, end: number, texels: DataView, walk: Int32Array): void {
  const columnMask = (walk[WIDTH] - 1) | 0;
  const widthBits = 31 - Math.clz32(walk[WIDTH]);
  const rowMask = (walk[HEIGHT] - 1) << widthBits;
  const rowShift = 16 - widthBits;
  const du = walk[DU];
  const dv = walk[DV];
  let u = walk[U];
  let v = walk[V];
  for (; at < end; at = (at + 4) | 0) {
    let four = texels.getUint8(((v >> rowShift) & rowMask) | ((u >> 16) & columnMask));
    u = (u + du) | 0;
    v = (v + dv) | 0;
    four |= texels.getUint8(((v >> rowShift) & rowMask) | ((u >> 16) & columnMask)) << 8;
    u = (u + du) | 0;
    v = (v + dv) | 0;
    four |= texels.getUint8(((v >> rowShift) & rowMask) | ((u >> 16) & columnMask)) << 16;
    u = (u + du) | 0;
    v = (v + dv) | 0;
    four |= texels.getUint8(((v >> rowShift) & rowMask) | ((u >> 16) & columnMask)) << 24;
    u = (u + du) | 0;
    v = (v + dv) | 0;
    screen.setInt32(at, four, true);
  }
}

/**
 * For other sides, given a walk that lies within one repeat. Each step is made a backward one, so a coordinate that
 * leaves the texture turns negative, and its sign bit adds the repeat back without a branch.
 */
export function fillWrapped(screen: DataView, at: number, end: number, texels: DataView, walk: Int32Array): void {
  const width = walk[WIDTH];
  const uRepeat = width << 16;
  const vRepeat = walk[HEIGHT] << 16;
  const du = (walk[DU] - uRepeat) | 0;
  const dv = (walk[DV] - vRepeat) | 0;
  let u = walk[U];
  let v = walk[V];
  for (; at < end; at++) {
    screen.setUint8(at, texels.getUint8(Math.imul(v >> 16, width) + (u >> 16)));
    u = (u + du) | 0;
    v = (v + dv) | 0;
    u = (u + ((u >> 31) & uRepeat)) | 0;
    v = (v + ((v >> 31) & vRepeat)) | 0;
  }
}
