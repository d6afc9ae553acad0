// What each key does, and what the screen shows.
import { lstatSync } from 'node:fs';
import { statOf } from '../files/look-up.js';
import { replaceFiles } from '../files/replace-files.js';
import { encodePng } from '../formats/png/write.js';
import { createExactKeyboard, createMouse } from '../playback/keyboard.js';
import { Playback } from '../playback/playback.js';
import { messageOf } from '../messages/errors.js';
import type { KeyName } from '../scene/keys.js';
import { createGuessedKeyboard } from './guessed-keyboard.js';
import type { InputEvent } from './input.js';
import { startReloader, type ReloaderOptions } from './reloader.js';
import type { ScenePlayback, CurrentScene } from './scene-thread.js';
import type { Status } from './layout.js';
import type { Terminal } from './terminal.js';

/** What a player works with. */
export interface PlayerParts extends ReloaderOptions {
  terminal: Terminal;
  /** Keeps a note to print when play has ended. */
  say(note: string): void;
  onQuit(): void;
}

/** A scene on screen. */
export interface Player {
  readonly playback: ScenePlayback;
  /** Shows a line for a while. */
  tell(message: string): void;
  stop(): void;
}

const MESSAGE_MS = 3000;
const UNRESPONSIVE_MS = 2000;
/** How often the status is brought up to date when no picture comes. */
const STATUS_MS = 250;
/** The commands that go on while their key is held. */
const REPEATING = ['.', ',', '[', ']', '-', '+', '='];

/** Starts playing on a terminal that is open. */
export function startPlayer(current: CurrentScene, parts: PlayerParts): Player {
  const { terminal, thread, isRecording, say, onQuit } = parts;
  let drawTimes: number[] = [];
  const mouse = createMouse();
  let keyboard = createGuessedKeyboard();
  let message = { text: '', until: 0 };
  let shown: ScenePlayback['drawn'];

  const playback = new Playback(current, thread, {
    now: () => performance.now(),
    after(ms, action) {
      const timer = setTimeout(action, Math.ceil(ms));
      return () => clearTimeout(timer);
    },
    heldKeys: () => keyboard.sample(performance.now()),
    pointer: mouse.sample,
    onChange: paint,
  });
  const reloader = startReloader(playback, parts, () => announce('reloaded'));
  const statusTimer = setInterval(paint, STATUS_MS);

  const commands: Record<string, () => void> = {
    q: onQuit,
    escape: onQuit,
    'ctrl+c': onQuit,
    'ctrl+z': terminal.suspend,
    tab: () => playback.setPaused(!playback.isPaused),
    '.': () => playback.step(1),
    ',': () => playback.step(-1),
    '0': restart,
    '[': () => reloader.choose(-1),
    ']': () => reloader.choose(1),
    '-': () => reloader.turn(-1),
    '+': () => reloader.turn(1),
    '=': () => reloader.turn(1),
    '/': save,
  };

  function onEvent(event: InputEvent): void {
    if (event.kind === 'blur') releaseAll();
    if (event.kind === 'mouse') {
      const pixel = terminal.pixelAt(event);
      return pixel && mouse.hear(pixel.x, pixel.y, event.isDown);
    }
    if (event.kind === 'keyboard') keyboard = event.hasReleases ? createExactKeyboard() : createGuessedKeyboard();
    if (event.kind === 'key') {
      const { name, action } = event;
      if (name in (playback.current.outline.keys ?? {})) keyboard.hear(name as KeyName, action, performance.now());
      else if (action === 'press' || (action === 'repeat' && REPEATING.includes(name))) commands[name]?.();
    }
    paint();
  }

  function releaseAll(): void {
    keyboard.releaseAll();
    mouse.release();
  }

  function restart(): void {
    releaseAll();
    reloader.restart();
  }

  async function save(): Promise<void> {
    if (!shown) return;
    try {
      const stem = `out/${playback.current.outline.name}-${String(shown.frame).padStart(4, '0')}`;
      let path = `${stem}.png`;
      for (let copy = 2; statOf(path, lstatSync); copy++) path = `${stem}-${copy}.png`;
      await replaceFiles([{ path, content: [encodePng(shown.picture)] }]);
      say(`Saved ${path}\n`);
      tell(`saved ${path}`);
    } catch (error) {
      tell(messageOf(error));
    }
  }

  function announce(news: string): void {
    const { warnings } = playback.current.outline;
    for (const warning of warnings) say(`warning: ${warning}\n`);
    tell(warnings.length > 0 ? `warning: ${warnings[0]}` : news);
  }

  function tell(text: string): void {
    if (text !== '') message = { text, until: performance.now() + MESSAGE_MS };
  }

  function paint(): void {
    const { current, drawn, error, isPaused, busyMs, progress } = playback;
    const now = performance.now();
    drawTimes = drawTimes.filter((time) => time > now - 1000);
    const status: Status = {
      outline: current.outline,
      frame: drawn?.frame ?? 0,
      drawRate: drawTimes.length,
      state: busyMs > UNRESPONSIVE_MS ? 'not responding' : error ? 'stopped' : isPaused ? 'paused' : 'playing',
      progress,
      isRecording,
      dial: reloader.dial(),
      message: now < message.until ? message.text : undefined,
    };
    if (!terminal.show({ picture: drawn?.picture, error: error?.message, status })) return;
    if (drawn !== shown) drawTimes.push(now);
    shown = drawn;
  }

  function onResume(): void {
    releaseAll();
    playback.setPaused(playback.isPaused);
  }

  announce('');
  playback.setPaused(false);
  terminal.listen({ onEvent, onReady: paint, onResume });
  return {
    playback,
    tell,
    stop() {
      clearInterval(statusTimer);
      reloader.stop();
      playback.stop();
    },
  };
}
