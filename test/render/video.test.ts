// What needs a real ffmpeg is in test/browser/video.browser.ts.
import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';

test.each([
  [undefined, 'there is no ffmpeg on the PATH. Install it with'],
  ['echo "No space left" >&2; exit 1', 'ffmpeg failed (No space left).\n'],
  ['echo "Encoders: png "; exit 1', 'the ffmpeg on the PATH was built without its libx264 encoder'],
  ['/bin/cat >/dev/null; exit 7', 'ffmpeg failed (it exited with status 7)'],
  ['/bin/cat >/dev/null', 'ffmpeg wrote no file'],
])(
  'with an ffmpeg that does %j, earlier files stay whole',
  { skip: process.platform === 'win32' },
  (script, message) => {
    const here = project({ 'a.mp4': 'old', 'a.gif': 'old', ...(script && { 'bin/ffmpeg': `#!/bin/sh\n${script}\n` }) });
    if (script) chmodSync(here.path('bin/ffmpeg'), 0o755);
    const result = here.run('render orbit --frames 9 -o a.gif -o a.mp4', { PATH: here.path('bin') });
    expect(result).toMatchObject({ status: 3, stderr: expect.stringContaining(`Cannot write a.mp4: ${message}`) });
    expect(['a.mp4', 'a.gif'].map(here.read).join()).toBe('old,old');
  },
);

test('a build refuses a video, with the reason', () => {
  const here = project({ 'putpixel.config.json': '{ "renders": [{ "scene": "orbit", "out": "a.webm" }] }' });
  expect(here.run('build')).toMatchObject({ status: 2, stdout: expect.stringContaining('cannot read it back') });
});
