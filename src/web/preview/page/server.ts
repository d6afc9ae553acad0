// The server, as the page calls it, and what is on screen in its terms.
import type { Build, Outcome, Run } from '../protocol.js';
import { scriptEntries } from '../../../scene/keys.js';
import type { Settings } from '../../../scene/param-types.js';
import type { Player } from '../../player/player.js';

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

/** The changes that are in force. One that no longer fits the scene, as it was last saved, is left out. */
export function changesOf({ playback }: Player): Settings {
  const { outline, request } = playback.current;
  const changed = (outline.dials ?? []).filter(({ name, value }) => String(request[name]) === String(value));
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
}

/** The run up to the frame on screen. */
export function frameOf(player: Player): Run {
  const { session } = player.playback.current;
  const keys = session.steering && scriptEntries(session.recording()).join(' ');
  return { changes: changesOf(player), keys, frame: session.frame };
}

/** The whole run: as far as it was steered, or else the `range` that it was opened with. */
export function animationOf(player: Player, range: Pick<Run, 'from' | 'frames'>): Run {
  const { steering, first } = player.playback.current.session;
  const changes = changesOf(player);
  if (!steering) return { changes, from: range.from, frames: range.frames };
  const keys = scriptEntries(steering.entries).join(' ');
  return { changes, keys, from: first || undefined, frames: steering.last - first + 1 };
}
