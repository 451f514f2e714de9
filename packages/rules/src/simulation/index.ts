// What the command line and the page use, beyond what is published.
export { BotError, BotLost } from './bot-error.js';
export { briefing } from './briefing.js';
export { type ContextBot, distinctNames, type RunningBot } from './contestants.js';
export { type BotHand, readAnswer, type SeenTurn } from './decision.js';
export { decisionOf } from './decision-of.js';
export { isOwnBot, type OwnBot, ownBots } from './own-bots.js';
export { seedFor } from './seeds.js';
export { MAX_SIMULATED, type SimulatedTable, tableFor } from './setup.js';
export type { BotResult } from './standings.js';
export { type Estimate, FEWEST_TELLING_DEALS } from './statistics.js';
