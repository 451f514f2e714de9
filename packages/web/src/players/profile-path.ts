export * from '../frame/paths.js';
