export * from '../hosting/game-choice.js';
