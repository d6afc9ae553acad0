// The server, as the page calls it, and what is on screen in its terms.
import type { News, Run } from '../protocol.js';
import { scriptEntries } from '../../../scene/keys.js';
import type { Settings } from '../../../scene/param-types.js';
import type { Player } from '../../player/player.js';

export const OFFLINE = 'The preview has stopped. Start it again, and this page will carry on.';
const RETRY_MS = 500;

/** Has a job done, waiting for the server if that has stopped. What goes wrong is thrown in the server's words. */
export async function ask(job: string, id = '', run: Partial<Run> = {}, signal?: AbortSignal): Promise<Response> {
  const url = `/${job}?${new URLSearchParams({ scene: id })}`;
  for (;;) {
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(run), signal }).catch(() => undefined);
    signal?.throwIfAborted();
    if (response) return response.ok ? response : Promise.reject(new Error(await response.text()));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Hears of a scene's build, and of another at each save, until it is closed. */
export function watchBuilds(id: string, hear: (news: News) => void): EventSource {
  const events = new EventSource(`/builds?${new URLSearchParams({ scene: id })}`);
  events.onmessage = ({ data }) => hear(JSON.parse(data));
  events.onerror = () => hear({ error: OFFLINE });
  return events;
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
  const { session } = player.playback.current;
  const { steering, first } = session;
  const changes = changesOf(player);
  if (!steering) return { changes, from: range.from, frames: range.frames };
  const keys = scriptEntries(session.recording(steering.last)).join(' ');
  return { changes, keys, from: first || undefined, frames: steering.last - first + 1 };
}
