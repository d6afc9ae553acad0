// gifenc's quantiser first bins colours to 5 or 6 bits a channel, which bands skies and greys, and its time grows with
// the square of the bins that an image fills.
import { createRandom } from '../math/random.js';
import { rgb, type Palette, type Rgb } from '../raster/palette.js';
import { CLEAR } from './image.js';
import { CHANNEL_WEIGHTS, createNearestSearch } from './nearest-color.js';

/** How many pixels of each image are looked at. */
const SAMPLE_SIZE = 1 << 17;
const REFINEMENTS = 3;
const SHIFTS = [16, 8, 0];

/** Pixels that one entry will stand for. */
interface Cluster {
  colors: Rgb[];
  mean: number[];
  /** Each channel's weighted sum of squared errors. */
  errors: number[];
}

/** Up to `count` colours that, beside the `known` ones, best stand in for the images' pixels. */
export function quantize(images: readonly Int32Array[], known: readonly Rgb[], count: number): Palette {
  const exact = new Set([CLEAR, ...known]);
  const sample = images.flatMap(sampleOf).filter((color) => !exact.has(color));
  if (count < 1 || sample.length === 0) return [];

  let found = split(sample, count).map(colorOf);
  // Lloyd's method: each entry moves to the mean of the pixels that chose it.
  for (let pass = 0; pass < REFINEMENTS; pass++) {
    const nearest = createNearestSearch([...found, ...known]);
    const members = found.map((): Rgb[] => []);
    for (const color of sample) members[nearest(color)]?.push(color);
    found = found.map((entry, n) => (members[n].length > 0 ? colorOf(clusterOf(members[n])) : entry));
  }
  return [...new Set(found)].filter((color) => !exact.has(color));
}

/** Picked at random, from a fixed seed, since an even stride could fall in step with a pattern. */
function sampleOf(pixels: Int32Array): Rgb[] {
  if (pixels.length <= SAMPLE_SIZE) return Array.from(pixels);
  const random = createRandom(0);
  return Array.from({ length: SAMPLE_SIZE }, () => pixels[random.int(0, pixels.length - 1)]);
}

/** Keeps cutting the cluster with the worst channel in two, at that channel's mean. */
function split(sample: Rgb[], count: number): Cluster[] {
  const clusters = [clusterOf(sample)];
  while (clusters.length < count) {
    const spreads = clusters.map(({ errors }) => Math.max(...errors));
    const widest = Math.max(...spreads);
    if (widest === 0) break;
    const [{ colors, mean, errors }] = clusters.splice(spreads.indexOf(widest), 1);
    const axis = errors.indexOf(widest);
    const isLow = (color: Rgb): boolean => ((color >> SHIFTS[axis]) & 255) <= mean[axis];
    clusters.push(clusterOf(colors.filter(isLow)), clusterOf(colors.filter((color) => !isLow(color))));
  }
  return clusters;
}

function clusterOf(colors: Rgb[]): Cluster {
  const cluster: Cluster = { colors, mean: [], errors: [] };
  SHIFTS.forEach((shift, axis) => {
    let [sum, squares] = [0, 0];
    for (const color of colors) {
      const level = (color >> shift) & 255;
      sum += level;
      squares += level * level;
    }
    cluster.mean[axis] = sum / colors.length;
    cluster.errors[axis] = CHANNEL_WEIGHTS[axis] * (squares - sum * cluster.mean[axis]);
  });
  return cluster;
}

function colorOf({ mean: [red, green, blue] }: Cluster): Rgb {
  return rgb(red, green, blue);
}
