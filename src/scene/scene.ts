import type { Random } from '../math/random.js';
import type { Bitmap } from '../raster/bitmap.js';
import type { Palette } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';
import type { ColorLiteral, ColorLookups } from './colors.js';
import type { HeldKeys, Input, KeyName, Pointer } from './keys.js';
import type { Params, ParamValues, Settings } from './param-types.js';
import type { NumberRange, Size } from './values.js';

/** What `setup` is given. */
export interface SetupContext<P extends Params = Params> extends ColorLookups {
  readonly params: ParamValues<P>;
  readonly width: number;
  readonly height: number;
  /** The scene's palette, followed by the colours that its images, and any calls of `makecol`, have added. */
  readonly palette: Readonly<Palette>;
  /** One seeded stream runs through `setup` and every `update`. Each `draw` gets its own, from the seed and the frame. */
  readonly random: Random;
}

/** What `update` is given. */
export interface UpdateContext<
  P extends Params = Params,
  State = unknown,
  Key extends KeyName = KeyName,
> extends SetupContext<P> {
  /** Counts from 0 and never wraps. */
  readonly frame: number;
  /** Seconds since frame 0: `frame / fps`. */
  readonly time: number;
  readonly state: State;
  readonly keys: HeldKeys<Key>;
  /** In whole pixels. The scene must declare `pointer`. */
  readonly pointer: Pointer;
}

/** What `draw` is given. */
export interface DrawContext<
  P extends Params = Params,
  State = unknown,
  Key extends KeyName = KeyName,
> extends UpdateContext<P, State, Key> {
  /** This frame's own copy of the palette. Change it to cycle or fade; the next frame starts afresh. */
  readonly palette: Palette;
  /** Moves the whole screen `amount` of the way, 0 to 1, to a colour: by default index 0. Repeated, it gets there. */
  readonly fade: (amount: number, color?: number) => void;
}

/** What a scene file passes to `defineScene`. */
export interface SceneDefinition<P extends Params = Params, State = unknown, Key extends KeyName = KeyName> {
  title?: string;
  /** One sentence on what the scene shows. */
  description?: string;
  /** Default: `[320, 200]`. */
  size?: Size;
  /** Default: 50. */
  fps?: number;
  /** The default length; 1 makes a still. Default: 100. */
  frames?: number;
  /** Promises that frame `frames` would equal frame 0. */
  loop?: boolean;
  /** Promises that `draw` changes nothing but the screen, so that draws may be skipped on the way to a frame. */
  seekable?: boolean;
  /** `false` keeps the screen from frame to frame. Default: each frame starts as index 0. */
  clear?: boolean;
  /** A built-in name, a list of colours, a file, or an image parameter. Default: `'auto'`, which gains what is asked for. */
  palette?: string | readonly ColorLiteral[];
  params?: P & Params;
  /** The parameters that get a control in a player, and how each differs from its declaration there. Default: all. */
  controls?: Readonly<Record<string, NumberRange & { label?: string }>>;
  /** The keys that steer the scene, each with a word on what it does. */
  keys?: Readonly<Record<Key, string>>;
  /** What the scene uses the pointer for, such as `'aim'`. */
  pointer?: string;
  /** The key script that plays unless the user gives one, such as `'0-99:up 40-60:left'`, or a file of one. */
  script?: string;
  /** Gives the fields that depend on the parameters, such as a lesson's own length. It sees no parameter that is a file. */
  adapt?(params: PlainValues<P>): Adaptation | false | undefined;
  /** Runs once, and returns the state. */
  setup?(context: SetupContext<P>): State;
  /** Runs before each frame's draw, and changes the state. */
  update?(context: UpdateContext<P, State, Key>): void;
  /** Draws a frame. It runs once for each, in order, unless the scene is `seekable`. */
  draw(screen: Bitmap, context: DrawContext<P, State, Key>): void;
}

/** The fields that `adapt` may replace. */
type Adaptation = Pick<SceneDefinition, 'frames' | 'fps' | 'size' | 'loop' | 'palette' | 'controls'>;

/** The palette is not settled yet, so a colour is still `#rrggbb`. */
type PlainValues<P extends Params> = Pick<
  ParamValues<P>,
  { [Name in keyof P]: P[Name] extends { default: unknown } | { point: unknown } ? Name : never }[keyof P]
> & { readonly [Name in keyof P as P[Name] extends { color: unknown } ? Name : never]: string };

type Defaulted = 'size' | 'fps' | 'frames' | 'loop' | 'palette' | 'params' | 'keys' | 'script';

/** A checked definition, with its defaults filled in. */
export type Scene<P extends Params = Params, State = unknown, Key extends KeyName = KeyName> = Readonly<
  SceneDefinition<P, State, Key> & Required<Pick<SceneDefinition<P, State, Key>, Defaulted>>
>;

/** A scene with whatever parameters, state and keys. */
export type AnyScene = Omit<Scene, 'keys' | 'adapt' | 'setup' | 'update' | 'draw'> & {
  readonly keys: Readonly<Partial<Record<KeyName, string>>>;
  adapt?(params: never): Adaptation | false | undefined;
  setup?(context: never): unknown;
  update?(context: never): void;
  draw(screen: Bitmap, context: never): void;
};

/** What may differ between two runs of one scene. */
export interface SceneOptions {
  /** The framebuffer, as `'640x400'` or `[640, 400]`. */
  size?: string | Size;
  /** Values for the scene's parameters. */
  set?: Settings;
  /** A key script to play in place of the scene's own. */
  keys?: string;
  /** Seeds `random`. Default: 0. */
  seed?: number;
  /** Shows the scene in another palette, by nearest colour: a built-in name, a file, or a list of colours. */
  palette?: string | readonly ColorLiteral[];
}

/** A scene under way. It only goes forward; start another run to go back. */
export interface Run<State = unknown> {
  /** The frame that the state is at: -1 before the first step. */
  readonly frame: number;
  readonly state: State;
  /** Goes to the next frame, with the given keys and pointer or else the script's. Unless the scene is seekable, it draws too. */
  step(input?: Input): void;
  /** Steps up to a frame, by default the current one, and gives its picture, whose pixels the next frame reuses. */
  draw(frame?: number): Picture;
}
