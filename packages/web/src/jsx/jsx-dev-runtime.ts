import * as react from 'react/jsx-dev-runtime';
import { translatable } from './text-runs.js';

export { Fragment } from 'react';
export const jsxDEV = translatable(react.jsxDEV);
