import type { Route, RouteInput } from '@baize/protocol';
import { useRequest } from '../session/use-request.js';
import { useTicks } from '../session/use-ticks.js';

const REFRESH_MS = 3000;

/** Fetches a route, and again every few seconds while the tab is in view. */
export const useLive = <Name extends Route>(route: Name, input: RouteInput<Name>) =>
  useRequest(route, input, useTicks(REFRESH_MS));
