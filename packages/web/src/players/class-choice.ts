export * from '../hosting/class-choice.js';
