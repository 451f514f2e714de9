import { findCaddy, findChromium, findPebble, findRedis } from './programs.js';

// Run by `npm test` ahead of jest, so that no test's time limit pays for a download.

for (const find of [findRedis, findCaddy, findPebble, findChromium]) {
  await find().catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
