#!/usr/bin/env node
// The first worker loads its code while this thread loads its own.
const thread = require('../dist/thread.cjs').startThread();
require('../dist/main.cjs').main(thread);
