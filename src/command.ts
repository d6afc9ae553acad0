// What bin/putpixel.js runs.
import { main } from './cli/main.js';

await main();
