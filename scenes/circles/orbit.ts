import { circlefill, defineScene, fixcos, fixsin, fixtoi, itofix, putpixel, type Vector } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainOrbit, LESSON } from '../lessons/orbit.js';

export default defineScene({
  title: 'A planet in orbit',
  description: 'An angle that grows on every frame carries a dot round a circle, or with unequal radii an ellipse.',
  fps: 100,
  frames: 256,
  loop: true,
  seekable: true,
  palette: ['#000', '#fff', '#555', '#fc0'],
  params: {
    radiusX: { default: 50, min: 0, max: 8192, help: 'Half the width of the orbit, in pixels' },
    radiusY: { default: 50, min: 0, max: 8192, help: 'Half the height of the orbit, in pixels' },
    planet: { default: 0, min: 0, max: 100, integer: true, help: "The planet's radius; 0 is a single pixel" },
    path: { default: false, help: 'Show the whole orbit, and a sun at its centre' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  draw(screen, { frame, params, width, height, makecol }) {
    // No need to wrap the angle: sine and cosine repeat every 256 units.
    const placeAt = (units: number): Vector => ({
      x: fixtoi(params.radiusX * fixcos(itofix(units))),
      y: fixtoi(params.radiusY * fixsin(itofix(units))),
    });

    if (params.explain) return explainOrbit(screen, frame, placeAt(frame), params);
    const onScreen = ({ x, y }: Vector): [x: number, y: number] => [(width >> 1) + x, (height >> 1) + y];
    if (params.path) {
      for (let units = 0; units < 256; units += 2) putpixel(screen, ...onScreen(placeAt(units)), makecol('#555'));
      circlefill(screen, width >> 1, height >> 1, 6, makecol('#fc0'));
    }
    circlefill(screen, ...onScreen(placeAt(frame)), params.planet, makecol('#fff'));
  },
});
