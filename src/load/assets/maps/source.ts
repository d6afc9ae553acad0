import type { PaletteClaim, SharedPalette } from '../../../formats/fit-images.js';
import type { Tilemap } from '../../../raster/tilemap.js';
import type { Reading } from './files.js';

/** What the user gave for a tilemap parameter. Paths are absolute. */
export interface TilemapSource {
  /** The parameter's name, for messages. */
  name: string;
  /** The map, or its layers with commas between. Without one, the scene's own map takes the tileset. */
  path?: string | undefined;
  /** An image or a Tiled tileset, or one for each layer. A Tiled map names its own instead. */
  tileset?: string | undefined;
  /** The size of a tile in the tileset, in pixels. */
  cell?: readonly [width: number, height: number] | undefined;
  /** The pixels round the tileset's tiles, and between them. */
  margin?: number | undefined;
  spacing?: number | undefined;
  /** The character of each tile of the tileset, in reading order. */
  legend?: string | undefined;
  /** Whether a Tiled map's tile objects are drawn. */
  objects?: boolean | undefined;
}

/** A map whose tiles still need a palette. */
export interface LoadedTilemap extends Reading, PaletteClaim {
  /** `declared` is the scene's own map, if it builds one. */
  build(fitted: SharedPalette, declared: Tilemap | undefined): Tilemap;
}
