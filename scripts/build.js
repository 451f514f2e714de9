// `npm run build`, and `prepare`, which npm runs before it packs the checkout or installs it from git.
import { setUp } from './set-up/index.js';

await setUp();
