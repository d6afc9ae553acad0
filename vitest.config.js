import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { watForVite } from './wat.config.js';

export default defineConfig({
  plugins: [watForVite],
  resolve: { alias: [{ find: /^putpixel$/, replacement: fileURLToPath(new URL('src/index.ts', import.meta.url)) }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/bundle.ts',
    // A scene with no golden fails, here as in CI. Only -u records one.
    update: 'none',
    // Printed commands must not depend on how the tests were started.
    env: { npm_lifecycle_event: '' },
    isolate: false,
    // Many tests wait for a process, so a worker for each core would leave some idle.
    maxWorkers: '150%',
    testTimeout: 120_000,
  },
});
