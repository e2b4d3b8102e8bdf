// IndexedDB, with promises.

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(name: string, create: (request: IDBOpenDBRequest) => void) => Promise<IDBDatabase>} */
export async function open(name, create) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => create(request);
  const database = await finished(request);
  // So that a later release, in another tab, can change the stores.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * All of the work is kept, or none of it.
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(transaction: IDBTransaction) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(database, mode, work) {
  const transaction = database.transaction([...database.objectStoreNames], mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction).catch((error) => {
    transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, ended]);
  return result;
}
