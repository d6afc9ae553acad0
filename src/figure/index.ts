export { arcPoints } from './arcs.js';
export { ease, keyframes } from './easing.js';
export { outlineSprite } from '../raster/sprite.js';
export { paintBackdrop, Pen } from './pen.js';
export { formatNumber, type PenText } from './rich-text.js';
export { extendTrail, type Stroke } from './stroke.js';
export type { Area, PenOptions } from './view.js';
