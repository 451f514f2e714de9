// What the command line uses, beyond what is published.
export { BotError, describeFailure, problemOf, type Question } from './bot-error.js';
export { distinctNames } from './contestants.js';
export { readAnswer } from './decision.js';
export { isOwnBot, type OwnBot, ownBots } from './own-bots.js';
export { seededRandom } from './seeds.js';
export { MAX_SIMULATED, type SimulatedTable, tableFor } from './setup.js';
export { type Estimate, FEWEST_TELLING_DEALS } from './statistics.js';
