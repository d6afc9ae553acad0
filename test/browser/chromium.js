import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The program that a variable names, or else the one of this name on PATH. */
export function programNamed(name, variable) {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!path) throw new Error(`These tests need ${name}. Put it on PATH, or its path in ${variable}.`);
  return path;
}

/** Starts a headless Chromium. The caller closes it. */
export function launchChromium(graphics = ['--disable-gpu']) {
  // Playwright itself turns off the first-run, background networking, component update and sync features.
  return chromium.launch({
    executablePath: programNamed('chromium', 'CHROMIUM'),
    args: [...graphics, '--disable-quic'],
  });
}
