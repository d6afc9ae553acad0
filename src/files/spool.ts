import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BLOCK_BYTES = 1 << 20;

/** A name for a temporary file that no other run will pick. */
export function temporaryPath(folder: string): string {
  return join(folder, `.putpixel-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

/**
 * Holds an unfinished output: in memory while it is small, then in a temporary file in `folder`.
 * That file is unlinked as soon as it is open, so nothing is left behind however the process ends.
 */
export class Spool {
  /** How many bytes it holds. */
  size = 0;
  private readonly block = Buffer.allocUnsafe(BLOCK_BYTES);
  private file: number | undefined;

  constructor(private readonly folder: string) {}

  append(bytes: Uint8Array): void {
    if (this.file === undefined && this.size + bytes.length > BLOCK_BYTES) {
      const path = temporaryPath(this.folder);
      this.file = openSync(path, 'wx+');
      unlinkSync(path);
      writeFileSync(this.file, this.block.subarray(0, this.size));
    }
    if (this.file === undefined) this.block.set(bytes, this.size);
    else writeFileSync(this.file, bytes);
    this.size += bytes.length;
  }

  /** The bytes from `start` up to `end`, in blocks, each of which is valid until the next. */
  *read(start = 0, end = this.size): Generator<Uint8Array> {
    if (this.size <= BLOCK_BYTES) return yield this.block.subarray(start, end);
    const block = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, end - start));
    while (start < end) {
      const count = readSync(this.file as number, block, 0, Math.min(block.length, end - start), start);
      if (count === 0) throw new Error('its temporary file was cut short');
      start += count;
      yield block.subarray(0, count);
    }
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }
}
