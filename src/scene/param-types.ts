// How a scene declares each kind of parameter, and the value that it then gets.
import type { Vector } from '../math/vector.js';
import type { Bitmap } from '../raster/bitmap.js';
import type { Font } from '../raster/font/font.js';
import type { SheetGaps } from '../raster/sprite-sheet.js';
import type { Tilemap } from '../raster/tilemap.js';
import type { ColorLiteral, ColorLookups } from './colors.js';
import type { Sprites } from './sprites.js';
import type { NumberRange, Size } from './values.js';

interface Described {
  /** One line for `putpixel info`. */
  help?: string;
}

export interface NumberParam extends Described, NumberRange {
  default: number;
}

export interface BooleanParam extends Described {
  default: boolean;
}

export interface ChoiceParam extends Described {
  default: string;
  choices: readonly string[];
}

export interface TextParam extends Described {
  default: string;
  /** Turns the text into the value that the scene gets. What it throws is reported as bad input. */
  parse?(text: string): unknown;
}

export interface PointParam extends Described {
  /** The default: a place on the screen, in pixels. In a browser it is dragged on the picture. */
  point: readonly [x: number, y: number];
}

export interface ColorParam extends Described {
  /** The default. The scene gets the colour's index. */
  color: ColorLiteral;
}

export interface ImageParam extends Described, SheetGaps {
  /** The default: a path relative to the scene's file, or a function that draws it in the scene's palette. */
  image: string | ((colors: ColorLookups) => Bitmap);
  /** Mixes the colours that do not fit the palette in a pattern fixed to the image. */
  dither?: boolean;
  /** Cuts the image into sprites of this size, in reading order. */
  cell?: Size;
}

export interface SpritesParam extends Described, Pick<ImageParam, 'dither'> {
  /** The default: the path of an atlas's JSON, or of an animation, relative to the scene's file. */
  sprites: string;
}

export interface TilemapParam extends Described, SheetGaps {
  /** The default: a path relative to the scene's file, or a function that builds it in the scene's palette. */
  tilemap: string | ((colors: ColorLookups) => Tilemap);
  /** The image that the tiles are cut from, relative to the scene's file. */
  tileset?: string;
  /** The size of a tile in `tileset`. */
  cell?: Size;
  /** For a text grid, the character of each tile of `tileset`, in reading order. */
  legend?: string;
  /** Whether the tile objects of a Tiled map are drawn as part of it. Default: false. */
  objects?: boolean;
}

export interface FontParam extends Described, SheetGaps {
  /** The default: the path of a BDF font, an AngelCode font or an image of glyphs, relative to the scene's file. */
  font: string;
  /** For an image, the size of a glyph's cell. */
  cell?: Size;
  /** For an image, the character of each cell, in reading order. Default: ASCII. */
  legend?: string;
}

export interface SceneParam extends Described {
  /** The default: a built-in name, a path relative to the scene's file, or a scene. */
  scene: string | { draw(screen: Bitmap, context: never): void };
  /** Values for its parameters. A path among them is relative to the scene's file too. */
  set?: Settings;
  /** Default: its own. */
  size?: Size;
  /** A key script to play in place of its own. */
  keys?: string;
  /** Default: the seed of the outer scene. */
  seed?: number;
}

/** A parameter that the user sets to a file. */
export type FileParam = ImageParam | SpritesParam | TilemapParam | FontParam;

/** A parameter whose value is given as it is, with nothing to load. */
export type PlainParam = NumberParam | BooleanParam | ChoiceParam | TextParam | PointParam | ColorParam;

export type Param = PlainParam | FileParam | SceneParam;
export type Params = Readonly<Record<string, Param>>;

/** The value of a `{ scene: … }` parameter: that scene's picture at the same moment, in the palette of the outer one. */
export interface SceneView<State = unknown> extends Bitmap {
  /** What its `setup` returned, as its `update` has left it. It is for reading only. */
  readonly state: State;
  /** Its own frame number, which differs from the outer one if their rates do. */
  readonly frame: number;
}

/** What a scene gets for one declaration. */
type ValueOf<P> = P extends { image: unknown }
  ? P extends { cell: Size }
    ? Bitmap[]
    : Bitmap
  : P extends { sprites: unknown }
    ? Sprites
    : P extends { tilemap: unknown }
      ? Tilemap
      : P extends { font: unknown }
        ? Font
        : P extends { point: unknown }
          ? Readonly<Vector>
          : P extends { choices: readonly (infer Choice)[] }
            ? Choice
            : P extends { parse(text: string): infer Parsed }
              ? Parsed
              : P extends { default: number } | { color: unknown }
                ? number
                : P extends { default: boolean }
                  ? boolean
                  : string;

/** A name or a path says nothing of the state, which is then left unchecked. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type StateOf<Inner> = Inner extends { setup?(context: never): infer State; draw: unknown } ? State : any;

export type ParamValues<P extends Params> = {
  readonly [Name in keyof P]: P[Name] extends { scene: infer Inner } ? SceneView<StateOf<Inner>> : ValueOf<P[Name]>;
};

/** Values for parameters, as `--set` gives them. */
export type Settings = Readonly<Record<string, string | number | boolean>>;
