// Measurements that are reported under one key.
import { measureCommands } from './commands.js';
import { measureGameCosts } from './game-costs.js';
import { measureHoldemRules } from './holdem.js';
import { measurePage } from './page.js';
import { measureRoomSize } from './room-size.js';

export const measureInterfaces = async () => ({
  commands: measureCommands(),
  page: await measurePage(),
  roomSize: await measureRoomSize(),
});

export const measureHoldem = async () => ({
  rules: await measureHoldemRules(),
  server: await measureGameCosts(),
});
