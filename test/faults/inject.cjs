// Preloaded into the command, to make a fault strike at an exact step. FAULT is "CALL N ACTION", as in "renameSync 2 SIGKILL".
/* eslint-disable @typescript-eslint/no-require-imports -- A preload is CommonJS. */
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const [name, nth, action, ...words] = process.env.FAULT.split(' ');
const original = fs[name];
let calls = 0;

fs[name] = (...args) => {
  const isReading = name === 'openSync' && !String(args[1]).startsWith('w');
  if (isReading || ++calls !== Number(nth)) return original(...args);
  if (action.startsWith('SIG')) process.kill(process.pid, action);
  else if (action.startsWith('E')) throw Object.assign(new Error(action), { code: action });
  // Each thread counts its own calls, and the worker's are those that replace the outputs.
  else if (!isMainThread)
    execFileSync(process.execPath, [require.resolve('../../bin/putpixel.js'), action, ...words], {
      env: { ...process.env, NODE_OPTIONS: '' },
    });
  return original(...args);
};
