import * as react from 'react/jsx-runtime';
import { translatable } from './text-runs.js';

export { Fragment } from 'react';
export const jsx = translatable(react.jsx);
export const jsxs = translatable(react.jsxs);
