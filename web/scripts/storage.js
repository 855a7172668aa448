// The game's files in IndexedDB, with a copy in memory that answers reads at once.
//
// A file is { key, bytes, time, revision }. A transaction that can write shuts out those of other
// tabs, and begins by taking in every revision that this tab has not seen. So what the game reads
// in it is true, and two tabs cannot write over each other.

import { moveFromLocalStorage } from "./local-storage.js";

const STORE = "files";
const files = new Map();
// Files of localStorage that there has been no room to move yet.
const unmoved = new Map();
let database;
let lastRevision = 0;
// The open transaction, with what each key that it has changed held before.
let current;
// Settles when the last transaction that this tab has asked for has ended.
let turn = Promise.resolve();

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("shashki", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE, { keyPath: "key" }).createIndex("revision", "revision");
  };
  const connection = await answer(request);
  // An open tab must not keep a later release from changing the database.
  connection.onversionchange = () => connection.close();
  return connection;
}

export async function openStorage() {
  try {
    database = await connect();
    await begin();
    await commit();
  } catch {
    database = undefined;
    return;
  }
  await moveFromLocalStorage({ begin, commit, get: (key) => files.get(key), put, unmoved });
}

export const isAllowed = () => database !== undefined;

export async function begin() {
  const earlier = turn;
  let release;
  turn = new Promise((resolve) => (release = resolve));
  await earlier;
  try {
    const transaction = await startTransaction();
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => resolve(transaction.error ?? new Error("the write was cut short"));
    });
    const store = transaction.objectStore(STORE);
    await catchUp(store);
    // The clock keeps revisions rising even if the file with the highest has been removed.
    const revision = Math.max(lastRevision + 1, Date.now());
    current = { store, ended, release, revision, before: new Map() };
  } catch (error) {
    release();
    throw error;
  }
}

// A phone may close the connection of a page that is out of sight.
async function startTransaction() {
  const start = () => database.transaction(STORE, "readwrite", { durability: "strict" });
  try {
    return start();
  } catch {
    database = await connect();
    return start();
  }
}

async function catchUp(store) {
  const unseen = store.index("revision").getAll(IDBKeyRange.lowerBound(lastRevision, true));
  const [changed, count] = await Promise.all([answer(unseen), answer(store.count())]);
  for (const file of changed) {
    files.set(file.key, file);
    lastRevision = Math.max(lastRevision, file.revision);
  }
  if (count !== files.size) {
    const all = await answer(store.getAll());
    files.clear();
    for (const file of all) files.set(file.key, file);
  }
}

export async function commit() {
  const { ended, release, revision, before } = current;
  current = undefined;
  const error = await ended;
  if (error) {
    for (const [key, file] of before) file ? files.set(key, file) : files.delete(key);
  } else if (before.size > 0) {
    lastRevision = revision;
    for (const key of before.keys()) unmoved.get(key)?.forget();
  }
  release();
  if (error) throw error;
}

// With no file, it removes the key.
function put(key, file) {
  if (!current) return putLater(key, file);
  const { store, revision, before } = current;
  if (!before.has(key)) before.set(key, files.get(key));
  if (file) {
    store.put({ ...file, key, revision });
    files.set(key, { ...file, key, revision });
  } else {
    store.delete(key);
    files.delete(key);
  }
}

// Before its first frame the game cannot wait. If such a write fails, the next visit repeats it.
let later;
function putLater(key, file) {
  file ? files.set(key, { ...file, key }) : files.delete(key);
  if (!later) {
    const changes = (later = new Map());
    const writeAll = () => {
      later = undefined;
      for (const [key, file] of changes) put(key, file);
      return commit();
    };
    begin().then(writeAll).catch(() => {});
  }
  later.set(key, file);
}

const find = (key) => files.get(key) ?? unmoved.get(key);

export const read = (key) => find(key)?.bytes;
export const timeOf = (key) => find(key)?.time;
export const remove = (key) => put(key, undefined);

// The bytes are a view of the game's memory, so they are copied.
export function write(key, bytes, time) {
  put(key, { bytes: bytes.slice(), time: time ?? Date.now(), moved: files.get(key)?.moved });
}

// The last written first.
export function list(group) {
  const keys = [...new Set([...files.keys(), ...unmoved.keys()])].filter((key) => key.startsWith(group));
  return keys.sort((one, other) => timeOf(other) - timeOf(one) || (one < other ? 1 : -1));
}

// Resolves to the function that releases the key's lock, or to nothing if another tab has it.
export function hold(key) {
  // A page served without HTTPS has no locks.
  if (!navigator.locks) return Promise.resolve(() => {});
  return new Promise((answer) => {
    const keep = (lock) => (lock ? new Promise((release) => answer(release)) : answer());
    navigator.locks.request(`shashki/${key}`, { ifAvailable: true }, keep).catch(() => answer(() => {}));
  });
}
