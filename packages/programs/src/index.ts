// Finding, fetching, running and watching the other programs that a room uses: Redis, Caddy and cloudflared.
export { findProgram } from './find-program.js';
export { keepRunning, type KeptRunning } from './keep-running.js';
export { launch, type Run } from './launch.js';
export { onPath, type Program, reasonOf, run, type Say } from './program.js';
export { aptSource, condaSource } from './sources.js';
export { spawnTethered } from './tethered.js';
