// A C program and a canvas, each under a golden that runs it.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { programNamed } from './chromium.js';

/** It writes a framebuffer of 32-bit words, whose top byte is 0, with the time in its corner. */
const RENDERER = `
#include <stdint.h>
#include <stdio.h>
#include <time.h>

int main(void) {
  static uint32_t screen[24][32];
  for (int frame = 0; frame < 10; frame++) {
    if (frame == CRASH) return fputs("out of cheese\\n", stderr), 1;
    for (int y = 0; y < 24; y++)
      for (int x = 0; x < 32; x++) screen[y][x] = x == SPEED * frame ? 0xff8000 : (x ^ y) << 3;
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    screen[0][31] = now.tv_nsec & 0xffffff;
    fwrite(screen, sizeof screen, 1, stdout);
  }
}`;

test('a C program passes with its clock masked, and fails when it draws otherwise or stops half-way', () => {
  const entry = { name: 'bars', command: ['./bars'], raw: 'bgrx', size: '32x24', ignore: ['31,0,1x1'] };
  const here = project({ 'bars.c': RENDERER, 'putpixel.config.json': JSON.stringify({ goldens: [entry] }) });
  function run(args, { speed = 2, crash = -1 } = {}) {
    const flags = [`-DSPEED=${speed}`, `-DCRASH=${crash}`, '-o', 'bars', 'bars.c'];
    execFileSync(programNamed('cc', 'CC'), flags, { cwd: here.dir });
    return here.run(args);
  }
  expect(run('test -u').status).toBe(0);
  expect(run('test')).toMatchObject({ status: 0, stdout: expect.stringContaining('excuses 10 of 10 frames') });
  expect(run('test', { speed: 3 })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Frame 1 is the first'),
  });
  expect(run('test', { crash: 5 })).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/crashed[^]*out of cheese/),
  });
});

const CAPTURE = `
import { writeFileSync } from 'node:fs';
import { launchChromium } from '${pathToFileURL(resolve('test/browser/chromium.js'))}';

const [folder, rasteriser, radius] = process.argv.slice(2);
const browser = await launchChromium(rasteriser === 'gpu' ? ['--use-angle=swiftshader', '--ignore-gpu-blocklist'] : undefined);
const page = await browser.newPage();
const frames = await page.evaluate((radius) => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 100 });
  const pen = document.body.appendChild(canvas).getContext('2d', { willReadFrequently: false });
  return Array.from({ length: 6 }, (_, frame) => {
    const points = [0, 1, 2, 3, 4].map((n) => [20 + 30.3 * n, 50 + 30 * Math.sin(n + frame / 3)]);
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, 160, 100);
    pen.beginPath();
    for (const point of points) pen.lineTo(...point);
    Object.assign(pen, { strokeStyle: 'steelblue', lineWidth: 2, fillStyle: 'crimson' });
    pen.stroke();
    points.forEach((point, n) => {
      pen.beginPath();
      pen.arc(...point, n === 2 ? radius : 4, 0, 2 * Math.PI);
      pen.fill();
    });
    return canvas.toDataURL().split(',')[1];
  });
}, Number(radius));
frames.forEach((png, n) => writeFileSync(folder + '/' + n + '.png', png, 'base64'));
await browser.close();`;

test('a canvas passes under another rasteriser only with perceptual, and fails when a dot grows by one', () => {
  const here = project({ 'capture.mjs': CAPTURE });
  function run(args, rasteriser, radius, tolerance) {
    const command = [process.execPath, 'capture.mjs', '{frames}', rasteriser, String(radius)];
    here.write('putpixel.config.json', JSON.stringify({ goldens: [{ name: 'chart', command, ...tolerance }] }));
    const { stdout, stderr } = here.run(args);
    return stdout + stderr;
  }
  expect(run('test -u', 'cpu', 4)).toMatch(/^recorded/);
  expect(run('test', 'gpu', 4)).toMatch(/^changed/);
  expect(run('test', 'gpu', 4, { perceptual: true })).toMatch(/^passed .*excuses 6 of 6 frames/);
  expect(run('test', 'gpu', 5, { perceptual: true })).toMatch(/^changed .*\(6 of 6 do\)/);
}, 180_000);
