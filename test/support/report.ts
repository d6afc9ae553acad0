// Reads a report's page as its script does.
import { openFrames } from '../../src/web/report/page/frames.js';

export function readReport(html) {
  const data = (id) =>
    JSON.parse(String(html).split(`<script type="application/json" id="${id}">`)[1].split('<', 1)[0]);
  const report = data('data');
  const picturesOf = (name) => data(`attachment-${report.entries.findIndex((entry) => entry.name === name)}`);
  return {
    ...report,
    picturesOf,
    /** The function gives what the viewer has at a place on the timeline. */
    play(name) {
      const pictures = picturesOf(name);
      const see = openFrames(pictures);
      return (at) => see(pictures.steps[at]);
    },
  };
}
