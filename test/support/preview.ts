import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Runs `putpixel preview` in a project for the rest of the test, and gives its URL and what it has said since. */
export async function startPreview(here, args = '', port = 0) {
  const child = here.start(`preview ${args} --port ${port}`.replace('  ', ' '));
  onTestFinished(() => void child.kill());
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    once(child, 'close').then(() => Promise.reject(Error(stderr))),
  ]);
  return {
    url: /http\S+/.exec(line)[0],
    stderr: () => stderr,
    pid: child.pid,
    stop: () => (child.kill(), once(child, 'close')),
  };
}
