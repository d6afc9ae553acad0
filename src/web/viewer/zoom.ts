// Lets a person zoom into a view, pan it and choose a pixel: by mouse, by touch and by key.
import { clamp } from '../../math/range.js';
import type { Vector } from '../../math/vector.js';
import { box, el, setText, type Shortcuts } from './dom.js';
import { iconButton } from './icons.js';
import { pinTo, type PictureView, type WindowPoint } from './picture-view.js';

export interface Zoom {
  /** Buttons to zoom out, zoom in and fit, with the scale. Views that share a lens need only one set. */
  readonly buttons: HTMLElement;
  readonly shortcuts: Shortcuts;
  pan(across: number, down: number): void;
}

const MAX_SCALE = 96;
/** In CSS pixels. */
const PAN_STEP = 64;
/** How far a pointer may move, in CSS pixels, and still have tapped. */
const TAP_RADIUS = 5;
/** How many pixels of a wheel double the scale. */
const WHEEL_OCTAVE = 200;

/** The wheel zooms with Ctrl, as a pinch on a touchpad does, or by itself if `takesWheel`. */
export function makeZoomable(view: PictureView, { takesWheel = false } = {}): Zoom {
  const { element, canvas, lens } = view;
  const marker = view.overlay.appendChild(box('pp-marker'));
  const scaleText = el('span', { className: 'pp-figure' });

  function middle(): WindowPoint {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  /** Puts a place of the picture under a pointer. The lens keeps the scale unrounded, so that small steps add up. */
  function move(place: Vector, to: WindowPoint, factor: number): void {
    const { fit } = view.placement;
    const wanted = Math.min(Math.max(lens.scale ?? 0, fit) * factor, MAX_SCALE);
    lens.change({ scale: wanted > fit ? wanted : undefined });
    const [now, center] = [view.placeOf(to), view.placeOf(middle())];
    lens.change({ center: { x: center.x + place.x - now.x, y: center.y + place.y - now.y } });
  }

  function zoomBy(factor: number): void {
    const { chosen } = lens;
    move(chosen ? { x: chosen.x + 0.5, y: chosen.y + 0.5 } : view.placeOf(middle()), middle(), factor);
  }

  function pixelUnder(pointer: WindowPoint): Vector | undefined {
    const { x, y } = view.placeOf(pointer);
    return x >= 0 && y >= 0 && x < canvas.width && y < canvas.height ? { x: x | 0, y: y | 0 } : undefined;
  }

  function nudge(across: number, down: number): void {
    const { chosen } = lens;
    const { x, y } = chosen ? { x: chosen.x + across, y: chosen.y + down } : view.placeOf(middle());
    const next = { x: clamp(x | 0, 0, canvas.width - 1), y: clamp(y | 0, 0, canvas.height - 1) };
    lens.change({ chosen: next, hovered: undefined, center: { x: next.x + 0.5, y: next.y + 0.5 } });
  }

  const shortcuts: Shortcuts = {
    '+': () => zoomBy(2),
    '=': () => zoomBy(2),
    '-': () => zoomBy(0.5),
    '0': () => lens.change({ scale: undefined }),
    'Shift+ArrowLeft': () => nudge(-1, 0),
    'Shift+ArrowRight': () => nudge(1, 0),
    'Shift+ArrowUp': () => nudge(0, -1),
    'Shift+ArrowDown': () => nudge(0, 1),
    Escape: () => lens.change({ chosen: undefined }),
  };

  element.tabIndex = 0;
  element.classList.add('pp-zoomable');
  listenForGestures(
    element,
    (at) => lens.change({ chosen: pixelUnder(at) }),
    (from, to, factor) => move(view.placeOf(from), to, factor),
  );
  element.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse') lens.change({ hovered: pixelUnder(event) });
  });
  element.addEventListener('pointerleave', () => lens.change({ hovered: undefined }));
  const onWheel = (event: WheelEvent): void => {
    if (!takesWheel && !event.ctrlKey) return;
    event.preventDefault();
    move(view.placeOf(event), event, 2 ** (-event.deltaY / WHEEL_OCTAVE));
  };
  element.addEventListener('wheel', onWheel, { passive: false });

  function refresh(): void {
    const { chosen } = lens;
    marker.hidden = !chosen;
    if (chosen) pinTo(marker, chosen);
    setText(scaleText, `${Number(view.placement.scale.toFixed(1))}×`);
  }
  view.onLayOut = refresh;
  refresh();

  return {
    buttons: box(
      'pp-row',
      iconButton('minus', 'Zoom out', shortcuts['-']),
      scaleText,
      iconButton('plus', 'Zoom in', shortcuts['+']),
      iconButton('fit', 'Fit the picture', shortcuts['0']),
    ),
    shortcuts,
    pan(across, down) {
      const { clientX: x, clientY: y } = middle();
      lens.change({ center: view.placeOf({ clientX: x + across * PAN_STEP, clientY: y + down * PAN_STEP }) });
    },
  };
}

/** Reads taps, drags and pinches. In `onMove`, what was under `from` is to go under `to`, enlarged by `factor`. */
function listenForGestures(
  element: HTMLElement,
  onTap: (at: WindowPoint) => void,
  onMove: (from: WindowPoint, to: WindowPoint, factor: number) => void,
): void {
  const down = new Map<number, WindowPoint>();
  let isTap = false;

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    isTap = down.size === 1;
  });
  element.addEventListener('pointermove', (event) => {
    const last = down.get(event.pointerId);
    if (!last || (isTap && distance(last, event) < TAP_RADIUS)) return;
    isTap = false;
    const other = [...down.values()].find((pointer) => pointer !== last);
    down.set(event.pointerId, event);
    if (!other) return onMove(last, event, 1);
    onMove(between(last, other), between(event, other), distance(event, other) / distance(last, other) || 1);
  });
  element.addEventListener('pointerup', (event) => {
    if (down.delete(event.pointerId) && isTap) onTap(event);
  });
  element.addEventListener('pointercancel', (event) => down.delete(event.pointerId));
}

function distance(a: WindowPoint, b: WindowPoint): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function between(a: WindowPoint, b: WindowPoint): WindowPoint {
  return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
}
