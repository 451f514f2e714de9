// `npm start [-- flags]`: sets the checkout up if need be, then becomes `baize serve`.
import { pathToFileURL } from 'node:url';
import { inRoot, readJson } from './set-up/checkout.js';
import { setUp } from './set-up/index.js';

await setUp();

// In this same process, so that signals reach the server and its exit code is ours.
const baize = inRoot(readJson('package.json').bin.baize);
process.argv.splice(1, 1, baize, 'serve');
await import(pathToFileURL(baize).href);
