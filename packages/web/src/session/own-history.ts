// A page cannot empty a tab's history. So each entry is marked with the account that was there, and an entry with
// somebody else's mark leads to the lobby, without its address, invitation or state.

const stateHere = () => (history.state ?? {}) as { owner?: string };

export const isAnothersEntry = (accountId: string | null): boolean =>
  ![undefined, accountId].includes(stateHere().owner);

export const leaveEntry = (): void => history.replaceState(null, '', '/');

/** Lets whoever comes next stay on the page, as when it asked a guest to log in. */
export const disownEntry = (): void => history.replaceState(null, '');

export function markEntry(accountId: string): void {
  if (stateHere().owner === undefined) history.replaceState({ ...stateHere(), owner: accountId }, '');
}
