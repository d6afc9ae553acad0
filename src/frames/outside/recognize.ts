// Tells by its name what a file holds, and so outside frames from a scene, where one argument may name either.
import { resolve } from 'node:path';
import { isFolder } from '../../files/look-up.js';
import { BUILT_INS } from '../../load/built-ins.js';

export const IMAGE_FILE = /\.(png|apng|gif|jpe?g|bmp|pcx|p[gnp]m)$/i;

export const STILL_FILE = /\.(png|jpe?g|bmp|pcx|p[gnp]m)$/i;

export const VIDEO_FILE =
  /\.(mp4|m4v|mov|mkv|avi|web[mp]|ogv|flv|wmv|asf|mpe?g|m2ts|m2v|vob|mxf|3g[p2]|y4m|ivf|nut|mjpe?g|h26[45]|hevc|dv|fl[ci])$/i;

export const RAW_FILE = /\.(rgb[ax]?|bgr[ax]|rgb24|raw)$/i;

/** Images in a format that is not read: whoever has one should hear that, and not have it passed over. */
export const UNREAD_FILE = /\.(p[abf]m|tga|tiff?|avif|hei[cf]|exr|hdr|dpx|jxl|qoi)$/i;

export function holdsFrames(name: string): boolean {
  return [IMAGE_FILE, VIDEO_FILE, RAW_FILE, UNREAD_FILE].some((kind) => kind.test(name));
}

/** A built-in scene's name wins over a folder of that name. */
export function namesFrames(argument: string, cwd = '.'): boolean {
  if (BUILT_INS.has(argument)) return false;
  return argument === '-' || holdsFrames(argument) || /[/\\*]$/.test(argument) || isFolder(resolve(cwd, argument));
}
