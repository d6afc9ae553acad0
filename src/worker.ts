import { serveTasks } from './runner/serve.js';
import { TASKS } from './tasks.js';

serveTasks(TASKS);
