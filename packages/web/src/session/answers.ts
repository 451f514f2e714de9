// The answers to HTTP routes that the page has in hand, and when they are asked for again.
import type { RoomState } from '@baize/client';
import type { Route } from '@baize/protocol';
import { QueryClient } from '@tanstack/react-query';
import { followRoom } from './session.js';

/** However busy the room, what it pushes has a list fetched again no more often than this. */
const REFRESH_GAP_MS = 2000;

export const answers = new QueryClient({
  defaultOptions: {
    // A room on a local network answers while the browser calls itself offline, and the client does its own retrying.
    queries: { networkMode: 'always', retry: false, gcTime: 30_000 },
  },
});

/** Fetches again whatever is on screen from these routes, or from all of them. Call it after changing something. */
export async function refresh(...routes: Route[]): Promise<void> {
  await answers.invalidateQueries({
    predicate: ({ queryKey }) => routes.length === 0 || routes.some((route) => route === queryKey[0]),
  });
}

/** The routes whose answers may have changed when the room pushes each of these. */
const FOLLOWS: [pushed: (state: RoomState) => unknown, routes: Route[]][] = [
  [({ lobby }) => lobby, ['GET /api/tables', 'GET /api/me/tables']],
  [({ contests }) => contests, ['GET /api/contests', 'GET /api/me/contests']],
  [({ leaderboard }) => leaderboard, ['GET /api/leaderboard/:board']],
  [
    ({ account }) => account?.chips,
    ['GET /api/leaderboard/:board', 'GET /api/players/:login', 'GET /api/hands', 'GET /api/me/refill'],
  ],
];

const due = new Set<Route>();
let isResting = false;

function refreshDue(): void {
  isResting = due.size > 0;
  if (!isResting) return;
  // A slow answer is left to arrive, or steady pushes could starve the page.
  for (const route of due) void answers.invalidateQueries({ queryKey: [route] }, { cancelRefetch: false });
  due.clear();
  setTimeout(refreshDue, REFRESH_GAP_MS);
}

/** Refreshes the answers that a change in the room has put out of date: after an outage, all of them. Nobody's outlast their leaving. */
function keepCurrent(before: RoomState, after: RoomState, hasLeft: boolean): void {
  if (hasLeft) return answers.clear();
  const wasCutOff = before.status === 'offline' || before.status === 'unavailable';
  if (wasCutOff && after.status === 'online') return void refresh();
  for (const [pushed, routes] of FOLLOWS) {
    const was = pushed(before) ?? null;
    if (was !== null && was !== pushed(after)) for (const route of routes) due.add(route);
  }
  if (!isResting) refreshDue();
}

// This file is loaded with the first screen that fetches something.
answers.mount();
followRoom(keepCurrent);
