// Loaded into the game, to report its own use of the machine when asked.
import {writeSync} from 'node:fs';

process.on('SIGUSR2', () => {
  const {user, system} = process.cpuUsage();
  globalThis.gc?.();
  const sample = {
    cpu: (user + system) / 1000,
    heap: process.memoryUsage().heapUsed,
    peak: process.resourceUsage().maxRSS * 1024,
  };
  // As a window title, which does not disturb the screen.
  writeSync(1, `\u001B]2;${JSON.stringify(sample)}\u0007`);
});
