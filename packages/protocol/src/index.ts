export * from './errors.js';
export type * from './events.js';
export * as fields from './fields.js';
export * from './lengths.js';
export * from './messages.js';
export * from './parse.js';
export type * from './resources.js';
export * from './routes.js';
export * from './version.js';
