// What is on screen, in the terms of the server and of the command line.
import { scriptEntries } from '../../../playback/session.js';
import type { Settings } from '../../../scene/param-types.js';
import type { Player } from '../../player/player.js';
import type { Run } from '../protocol.js';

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
  const keys = scriptEntries(steering.presses).join(' ');
  return { changes, keys, from: first || undefined, frames: steering.last - first + 1 };
}
