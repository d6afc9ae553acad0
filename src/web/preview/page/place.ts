// Keeps a person's work through a reload: the settings and a paused frame in the address, and a steered run in the tab.
import type { Player } from '../../player/player.js';
import { frameInHash } from '../../viewer/page-data.js';
import { changesOf } from './server.js';

/** Safari allows 100 changes of the address in 30 seconds. */
const ADDRESS_MS = 320;
/** In the address, a changed parameter is `#set.NAME=VALUE`. */
const SET = 'set.';

/** Starts the player where it was left. `name` tells this scene's run from those of others. */
export function keepPlace(player: Player, name: string, firstFrame?: number): void {
  const { playback } = player;
  /** The hash as last read or written. Any other is a person's own, which the page has yet to hear of. */
  let known: string;

  async function readAddress(): Promise<void> {
    const settings = [...new URLSearchParams((known = location.hash).slice(1))].filter(([key]) => key.startsWith(SET));
    const frame = frameInHash() ?? firstFrame;
    // The load keeps this place, so that no other frame shows first.
    playback.current.session.seek(Number(frame ?? 0));
    await player.load(Object.fromEntries(settings.map(([key, value]) => [key.slice(SET.length), value])));
    if (frame !== undefined) player.seek(Number(frame));
    else player.setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  function writeAddress(): void {
    const frame = player.isPaused ? [['frame', String(playback.current.session.frame)]] : [];
    const settings = Object.entries(changesOf(player)).map(([key, value]) => [SET + key, String(value)]);
    const hash = String(new URLSearchParams([...frame, ...settings]));
    if (!playback.isLoaded || location.hash !== known || hash === known.slice(1)) return;
    history.replaceState(null, '', location.pathname + location.search + (hash && `#${hash}`));
    known = location.hash;
  }

  playback.current.session.steering = JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? undefined;
  onpagehide = () => sessionStorage.setItem(name, JSON.stringify(playback.current.session.steering ?? null));
  onhashchange = readAddress;
  setInterval(writeAddress, ADDRESS_MS);
  void readAddress();
}
