export { createThrottles } from '../limits/table.js';
