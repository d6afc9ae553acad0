// The palette of one run, and who has which of its entries. An index is a plain number that a scene may keep, so an
// entry goes to another colour only when the palette is full, and there is no sign that it is still wanted.
import { InputError } from '../messages/errors.js';
import { formatHexColor, VISITORS, type Growing, type Palette, type Rgb } from '../raster/palette.js';
import { createColorLookups, nearestLookups, type ColorLookups } from './colors.js';
import { addColors } from './palette-mapping.js';

interface Entry {
  /** It is the scene's own, or was asked for outside a draw, and stays for good. */
  isPermanent?: boolean;
  /** The last frame showed it without asking for it, or is kept, so something holds its index. */
  isHeld?: boolean;
  /** Only a fade or an inner scene has had it, and the scene was never told its index. */
  isBorrowed?: boolean;
  /** The numbers of the last draws that asked for it, and that asked for it or showed it. */
  askedIn?: number;
  usedIn?: number;
}

/** How many entries a fade, an inner scene or a photograph leaves for the colours that the scene has yet to ask for. */
export const SPARE = 32;

export class RunPalette {
  readonly lookups: ColorLookups;
  /** What `setup` and `update` see. */
  readonly view: Readonly<Palette>;
  /** The copy that the present draw has, and may change. There is none between draws. */
  private own?: Palette & Growing;
  private readonly entries: Entry[];
  /** Entry 0 is left out, as a sprite cannot use it. */
  private readonly indices = new Map<Rgb, number>();
  private draws = 0;

  /** It adds to `colors`. Unless it `grows`, a scene gets the nearest of those that it starts with. */
  constructor(
    readonly colors: Palette & Growing,
    readonly grows: boolean,
  ) {
    this.entries = colors.map(() => ({ isPermanent: true }));
    for (let index = colors.length - 1; index > 0; index--) this.indices.set(colors[index], index);
    this.lookups = grows
      ? createColorLookups((color, first) => this.indexOf(color, first))
      : nearestLookups([...colors]);
    this.view = grows ? new Proxy(this.followed(colors), { set: refuseChange }) : Object.freeze([...colors]);
  }

  /** Whether any entry may come or go. */
  get canChange(): boolean {
    return this.grows || this.entries.some(({ isPermanent }) => !isPermanent);
  }

  /** Gives the draw its own copy. */
  startDraw(): Palette {
    this.draws++;
    return (this.own = this.followed([...this.colors]));
  }

  /** `shown` says for each index whether the frame has it. It is left out if the scene holds nothing between draws. */
  endDraw(shown: Uint8Array | undefined, isKept: boolean): void {
    this.own = undefined;
    this.entries.forEach((entry, index) => {
      entry.isHeld = shown?.[index] === 1 && (isKept || entry.askedIn !== this.draws);
      if (entry.isHeld) entry.usedIn = this.draws;
    });
  }

  /** Frees what was borrowed for earlier frames, because every pixel of the screen is about to be replaced. */
  releaseBorrowed(): void {
    for (const entry of this.entries) if (entry.isBorrowed) entry.isHeld = false;
  }

  /**
   * Picks the colours to show in place of those that a fade or an inner scene wants: all of them, or if they do not fit
   * an even spread. Outside a draw they would stay for good, so an automatic palette then takes them all or refuses.
   */
  choose(wanted: readonly Rgb[]): { choices: Palette; unplaced: number } {
    const choices = this.colors.filter((_, index) => this.isTaken(index));
    // A scene that holds many colours of its own is likely to ask for as many again.
    const held = this.entries.filter(({ isHeld, isBorrowed, isPermanent }) => isHeld && !isBorrowed && !isPermanent);
    const limit = !this.grows ? 256 : this.own ? 256 - SPARE - held.length : Infinity;
    return { choices, unplaced: addColors(choices, wanted, limit) };
  }

  /** The index for one of those choices. */
  borrow(color: Rgb): number {
    return this.indexOf(color, 0, true);
  }

  private indexOf(color: Rgb, first: number, isBorrowed = false): number {
    if (first === 0 && color === this.colors[0]) return 0;
    const index = this.indices.get(color) ?? this.add(color);
    const entry = this.entries[index];
    entry.askedIn = entry.usedIn = this.draws;
    entry.isBorrowed &&= isBorrowed;
    entry.isPermanent ||= !this.own;
    return index;
  }

  private add(color: Rgb): number {
    const { colors, own, indices } = this;
    if (own && own.length > colors.length) {
      throw new InputError(
        "This draw has added to its palette, so makecol cannot. List the colours in the scene's palette.",
      );
    }
    const index = colors.length < 256 ? colors.length : this.leastWanted(color);
    indices.delete(colors[index]);
    indices.set(color, index);
    this.entries[index] = { isBorrowed: true };
    for (const palette of own ? [colors, own] : [colors]) {
      palette[index] = color;
      for (const visit of palette[VISITORS] ?? []) visit(index);
    }
    return index;
  }

  private leastWanted(color: Rgb): number {
    let [best, oldest] = [-1, Infinity];
    this.entries.forEach(({ isBorrowed, usedIn = 0 }, index) => {
      const age = isBorrowed ? -1 : usedIn;
      if (age < oldest && !this.isTaken(index)) [best, oldest] = [index, age];
    });
    if (best >= 0) return best;
    const permanent = this.entries.filter(({ isPermanent }) => isPermanent).length;
    throw new InputError(
      `There is no room for ${formatHexColor(color)}: a picture has 256 colours at most. ${permanent} are kept for good (the first 16, ` +
        `and those of parameters, setup and update), and ${256 - permanent} are on the screen. Ask for fewer, by rounding them, ` +
        "or name a palette, such as palette: 'vga256', to get the nearest that it has.",
    );
  }

  private isTaken(index: number): boolean {
    const { isPermanent, isHeld, askedIn } = this.entries[index];
    return Boolean(isPermanent || isHeld || (this.own && askedIn === this.draws));
  }

  /** Lets tables and fades that are made from a palette keep up with it. */
  private followed(palette: Palette): Palette {
    return this.grows ? Object.defineProperty(palette, VISITORS, { value: [], configurable: true }) : palette;
  }
}

function refuseChange(): never {
  throw new TypeError(
    'The palette cannot be changed here. Instead change it in draw, where each frame has its own copy.',
  );
}
