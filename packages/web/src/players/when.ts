export * from '../design/when.js';
