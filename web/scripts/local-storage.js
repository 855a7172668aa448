// Moves what earlier releases kept in localStorage to IndexedDB.
//
// One transaction copies everything, and only then is anything removed. A tab that is closed half
// way leaves all in the old place, or in both, and the next visit finishes the move.

const PREFIX = "shashki/";

// A value is the time of writing, a line break, and the text.
function oldFiles() {
  try {
    const entries = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
    return entries.map(([name, value]) => ({
      key: name.slice(PREFIX.length),
      bytes: new TextEncoder().encode(value.replace(/^\d+\n/, "")),
      time: Number(value.match(/^(\d+)\n/)?.[1] ?? 0),
      remove: () => localStorage.getItem(name) === value && localStorage.removeItem(name),
    }));
  } catch {
    return [];
  }
}

const isSame = (one, other) => one.length === other.length && one.every((byte, at) => byte === other[at]);

// Where the file goes, if anywhere. `known` is what the database has under its key, and
// `known.moved` the time of the last copy that was moved there. A later one was written by a tab
// that is still running the old release.
function keyFor({ key, bytes, time }, known) {
  if (!known) return key;
  if (time <= (known.moved ?? 0) || isSame(bytes, known.bytes)) return undefined;
  if (key === "progress.toml") return `late-progress/${time}.toml`;
  if (key.startsWith("games/")) return key.replace(/(\.pdn)?$/, `+${time}.pdn`);
  return time > known.time ? key : undefined;
}

export async function moveFromLocalStorage({ begin, commit, get, put, unmoved }) {
  if (oldFiles().length === 0) return;
  let old = [];
  try {
    await begin();
    try {
      // Another tab may have moved them while this one waited for its turn.
      old = oldFiles();
      for (const file of old) {
        const key = keyFor(file, get(file.key));
        if (key) put(key, { bytes: file.bytes, time: file.time, moved: file.time });
      }
    } finally {
      await commit();
    }
    for (const file of old) file.remove();
  } catch {
    // There is no room. They are read where they are, each until it is next written or deleted.
    for (const file of oldFiles().filter(({ key }) => !get(key))) {
      unmoved.set(file.key, { ...file, forget: () => (file.remove(), unmoved.delete(file.key)) });
    }
  }
}
