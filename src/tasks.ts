// The function behind each task, which is loaded when it is first asked for.
import { readConfig, withConfigValues } from './runner/config.js';
import type { Task, TaskName } from './runner/protocol.js';

export const TASKS: Record<TaskName, () => Promise<Task>> = {
  render: async () => (await import('./render/render.js')).renderTo,
  drawFrames: async () => (await import('./render/render.js')).drawFrames,
  compress: async () => (await import('./render/formats.js')).compress,
  decodeStill: async () => (await import('./frames/outside/files.js')).decodeStill,
  sceneInfo: async () => (await import('./inspect/scene-info.js')).describeScene,
  packScene: async () => (await import('./web/pack.js')).pack,
  why: async () => (await import('./inspect/why.js')).explainPixel,
  state: async () => (await import('./inspect/state.js')).printState,
  readConfig: async () => readConfig,
  listInputs: async () => withConfigValues((await import('./frames/inputs.js')).listInputs),
  judgeGolden: async () => withConfigValues((await import('./golden/verify.js')).judgeGolden),
  buildEntry: async () => withConfigValues((await import('./build/build-entry.js')).makeEntry),
  play: async () => (await import('./terminal/scene-worker.js')).answer,
  preview: async () => (await import('./web/preview/jobs.js')).doJob,
};
