// The server, as the page calls it.
import type { Build, Outcome, Run } from '../protocol.js';

const OFFLINE = 'The preview has stopped. Start it again, and this page will carry on.';

/** Has a job done. What goes wrong is thrown in the server's words. */
export async function ask(job: string, id = '', run: Partial<Run> = {}, signal?: AbortSignal): Promise<Response> {
  const request = fetch(`/${job}?${new URLSearchParams({ scene: id })}`, {
    method: 'POST',
    body: JSON.stringify(run),
    signal,
  });
  const response = await request.catch(() => Promise.reject(new Error(OFFLINE)));
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** Hears of a scene's build, and of another at each save, until the function that it gives is called. */
export function watchBuilds(
  id: string,
  onBuild: (outcome: Outcome<Build>) => void,
  { onLost, onWarnings }: { onLost?(): void; onWarnings?(warnings: string[]): void } = {},
): () => void {
  const events = new EventSource(`/builds?${new URLSearchParams({ scene: id })}`);
  events.onmessage = ({ data }) => onBuild(JSON.parse(data));
  events.addEventListener('warnings', ({ data }) => onWarnings?.(JSON.parse(data)));
  events.onerror = () => onLost?.();
  return () => events.close();
}
