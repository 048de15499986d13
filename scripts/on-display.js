// Runs a command on a private display.
import { usePrivateDisplay } from './setup/display.js';
import { handOver } from './setup/run.js';

const [command, ...args] = process.argv.slice(2);
await usePrivateDisplay();
handOver(command, args);
