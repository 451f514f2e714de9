export * from '../frame/share.js';
