// What the page remembers for one person. It all goes when they leave the tab, so that the next finds none of it.
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';
import { ifAllowed } from './storage.js';

const PREFIX = 'baize.own.';

const stores = new Set<{ forget: () => void; reread: () => void }>();
let accountId: string | null = null;

/** A visitor's things stay in the tab, since nothing tells one visitor from the next. */
function storageFor(reach: 'tab' | 'browser'): StateStorage {
  const isShared = () => reach === 'browser' && accountId !== null;
  const storage = () => (isShared() ? localStorage : sessionStorage);
  const keyOf = (name: string) => PREFIX + (isShared() ? `${accountId}.${name}` : name);
  return {
    getItem: (name) => ifAllowed(() => storage().getItem(keyOf(name))),
    setItem: (name, value) => ifAllowed(() => storage().setItem(keyOf(name), value)),
    removeItem: (name) => ifAllowed(() => storage().removeItem(keyOf(name))),
  };
}

/**
 * A store for anything that is one person's own. It outlives a reload. With the reach `browser` it is shared by that
 * account's tabs, and lasts until the account logs out.
 */
export function personalStore<State extends object>(
  name: string,
  initial: State,
  reach: 'tab' | 'browser' = 'tab',
): UseBoundStore<StoreApi<State>> {
  const store = create(persist(() => initial, { name, storage: createJSONStorage(() => storageFor(reach)) }));
  stores.add({ forget: () => store.setState(initial, true), reread: () => void store.persist.rehydrate() });
  return store;
}

function removeKeys(storage: () => Storage, prefix: string): void {
  ifAllowed(() => {
    for (const key of Object.keys(storage())) if (key.startsWith(prefix)) storage().removeItem(key);
  });
}

/** Takes up what another tab has stored. */
export function rereadPersonal(): void {
  for (const store of stores) store.reread();
}

export function openPersonal(id: string | null): void {
  accountId = id;
  rereadPersonal();
}

/** Empties this tab's stores, those of screens that are not loaded too. */
export function clearPersonal(): void {
  accountId = null;
  for (const store of stores) store.forget();
  removeKeys(() => sessionStorage, PREFIX);
}

/** Removes what an account's tabs shared. */
export const erasePersonal = (id: string): void => removeKeys(() => localStorage, `${PREFIX}${id}.`);
