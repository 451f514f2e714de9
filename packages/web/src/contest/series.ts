// Someone who goes on to the next contest takes the last one's code along, so that there is a way back to its results
// if the next is called off. The room doesn't tell them, since a code is also the right to watch.
import { useHistoryState } from '../design/use-history-state.js';

/** For a link's or a redirect's `state`. */
export const comingFrom = (earlierContest: string) => ({ earlierContest });

export const useEarlierCode = (): string | null => useHistoryState<string | null>('earlierContest', null)[0];
