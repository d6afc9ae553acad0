// Tiles that blend, or that overhang their cells, cannot be stacked as palette indices. The loader paints the cells that
// they touch in true colour instead, so that such a cell draws as fast as any other, flat or projected.
import type { Bitmap } from './bitmap.js';

/** The frames that one tile goes through. */
export interface TileAnimation<Tile> {
  /** The tile's place in its list, from 0. */
  readonly index: number;
  /** How many milliseconds each frame lasts. A painted cell has a list for each rhythm among the tiles in it. */
  readonly rhythms: readonly (readonly number[])[];
  /** One for each combination of the rhythms' frames. The last rhythm counts fastest. */
  readonly frames: readonly Tile[];
}

/** All that shows in one cell. Where it is translucent, `pixels` has it as seen over index 0. */
export interface PaintedTile extends Bitmap {
  /** For each pixel, 0 or its row of the `blendTable`, from 1. A tile with no translucent pixel has none. */
  readonly blends?: Uint16Array;
}

/** The painted cells of a map. They may reach past its edges, so `left` and `top` may be negative. */
export interface Painting {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** Row by row. 0 leaves the cell to the map's layers, and n is `tiles[n - 1]`. */
  readonly cells: Uint32Array;
  readonly tiles: readonly PaintedTile[];
  readonly animations: readonly TileAnimation<PaintedTile>[];
  /** A row for each translucent colour: what each of the 256 indices becomes under it. */
  readonly blendTable: Uint8Array;
  /** A copy of the map's layers as they were when it was painted. */
  readonly layers: readonly Uint16Array[];
}
