// The tests that need Chromium or ffmpeg, or minutes, all of which `npm test` must do without.
import { defineConfig } from 'vitest/config';
import base from './vitest.config.js';

export default defineConfig({
  ...base,
  test: { ...base.test, maxWorkers: '100%', include: ['test/**/*.{browser,slow}.ts'] },
});
