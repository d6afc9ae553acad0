// Reads a report's page as its script does.
import { openFootage } from '../../src/web/report/page/sight.js';

export function readReport(html) {
  const data = (id) =>
    JSON.parse(String(html).split(`<script type="application/json" id="${id}">`)[1].split('<', 1)[0]);
  const report = data('data');
  const footageOf = (name) => data(`attachment-${report.entries.findIndex((entry) => entry.name === name)}`);
  return {
    ...report,
    footageOf,
    /** The function gives what the viewer has at a place on the timeline. */
    play(name) {
      const footage = footageOf(name);
      const see = openFootage(footage, report.tolerance);
      return (at) => see(footage.steps[at]);
    },
  };
}
