// Every format is read into Tiled's global tile ids: 0 is empty, tiles count from 1, and the top bits flip them.
import { InputError } from '../../messages/errors.js';

/** The bits of a gid that number its tile. Of the four above them, the lowest is for hexagonal maps alone. */
export const TILE_BITS = 0x0fffffff;
export const [FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

/** In pixels. */
export interface CellSize {
  readonly tileWidth: number;
  readonly tileHeight: number;
}

export interface MapShape extends CellSize {
  readonly columns: number;
  readonly rows: number;
}

/** One layer of a map. */
export interface Layer {
  readonly columns: number;
  readonly rows: number;
  /** Row by row. */
  readonly gids: Uint32Array;
  /** Starts a sentence about a cell: where it is in the file, and what is written there. */
  readonly describe: (at: number) => string;
}

/** The number of each tile that the layers use, in order. */
export function usedTiles(layers: readonly Layer[]): number[] {
  const used = new Set<number>();
  for (const { gids } of layers) for (let at = 0; at < gids.length; at++) used.add(gids[at] & TILE_BITS);
  used.delete(0);
  return [...used].sort((a, b) => a - b);
}

/** Refuses the first cell whose tile does not exist. `advice` ends the sentence "… is not …". */
export function checkTiles({ gids, describe }: Layer, exists: (tile: number) => boolean, advice: string): void {
  const at = gids.findIndex((gid) => (gid & TILE_BITS) !== 0 && !exists(gid & TILE_BITS));
  if (at >= 0) throw new InputError(`${describe(at)} is not ${advice}`);
}
