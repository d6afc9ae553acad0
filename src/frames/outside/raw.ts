// Frames as bare pixels, one after another, in a file or a stream of bytes.
import { createReadStream } from 'node:fs';
import { parse, resolve } from 'node:path';
import { codeOf, reasonFor, showPath } from '../../files/file-errors.js';
import { withAlpha } from '../../formats/samples.js';
import { InputError, show } from '../../messages/errors.js';
import { unknownName } from '../../messages/suggest.js';
import { readSize } from '../../scene/values.js';
import type { FrameLoader, OutsideFrames } from './frames.js';
import { bytesOf, itemsOf } from './given.js';
import { plainest } from './pictures.js';

const CHANNELS = new Map([
  ['rgb24', 3],
  ['rgba', 4],
]);

export function openRaw(source: unknown, layout: string, size: unknown, cwd: string): OutsideFrames {
  const channels = CHANNELS.get(layout);
  if (channels === undefined) throw unknownName('raw layout', String(layout), [...CHANNELS.keys()]);
  if (size === undefined)
    throw new InputError('Raw frames do not say how large they are. Give `size`, such as 320x200.');
  const [width, height] = readSize('`size`', size);
  const path = typeof source === 'string' ? resolve(cwd, source) : undefined;
  const frameBytes = channels * width * height;

  async function* list(): AsyncGenerator<FrameLoader> {
    let [frame, filled, n] = [new Uint8Array(frameBytes), 0, 0];
    for await (let bytes of path ? readFile(path) : chunksOf(source)) {
      while (bytes.length > 0) {
        const part = bytes.subarray(0, frameBytes - filled);
        frame.set(part, filled);
        [bytes, filled] = [bytes.subarray(part.length), filled + part.length];
        if (filled < frameBytes) break;
        const [name, whole] = [`frame ${n++}`, frame];
        yield () => ({ name, picture: plainest({ width, height, rgba: channels === 4 ? whole : withAlpha(whole) }) });
        [frame, filled] = [new Uint8Array(frameBytes), 0];
      }
    }
    if (filled === 0) return;
    throw new InputError(
      `The raw frames end in the middle of frame ${n}, after ${filled} of its ${frameBytes} bytes. ` +
        `Check that they are ${width}x${height} and ${layout}, and that what makes them did not fail.`,
    );
  }
  return { name: path ? parse(path).name : 'frames', files: path ? [path] : [], list };
}

async function* readFile(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path, { highWaterMark: 1 << 20 });
  } catch (cause) {
    if (codeOf(cause) === undefined) throw cause;
    throw new InputError(`Cannot read the frames, ${showPath(path)}: ${reasonFor(cause)}. Check the path.`, { cause });
  }
}

async function* chunksOf(source: unknown): AsyncGenerator<Uint8Array> {
  for await (const chunk of itemsOf(source)) {
    if (!ArrayBuffer.isView(chunk))
      throw new InputError(`With \`raw\`, give one file or a stream of bytes, not ${show(chunk)}.`);
    yield bytesOf(chunk);
  }
}
