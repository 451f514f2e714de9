export * from '../hosting/play-button.js';
