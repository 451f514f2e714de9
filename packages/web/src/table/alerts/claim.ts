const STORE = 'claims';
const KEY = 'latest';
const MAX_REMEMBERED = 50;

let database: Promise<IDBDatabase> | undefined;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The browser’s storage failed.'));
  });
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open('baize.tabs', 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/**
 * True in just one of the tabs that claim a name. A plain-http address has no Web Locks, so a transaction decides.
 * Where storage is barred, every tab wins.
 */
export async function claim(name: string): Promise<boolean> {
  try {
    const store = (await (database ??= open())).transaction(STORE, 'readwrite').objectStore(STORE);
    const claimed = (await resultOf(store.get(KEY) as IDBRequest<string[] | undefined>)) ?? [];
    if (claimed.includes(name)) return false;
    store.put([...claimed, name].slice(-MAX_REMEMBERED), KEY);
    return true;
  } catch {
    return true;
  }
}
