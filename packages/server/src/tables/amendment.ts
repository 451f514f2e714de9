export { MAX_AMENDMENTS } from '../documents/amendment.js';
