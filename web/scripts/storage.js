// The game's files in localStorage. A value is the time of writing, a line break, and the text.

const PREFIX = "shashki/";

const timeOf = (key) => parseInt(localStorage.getItem(PREFIX + key));

export function isAllowed() {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

export function read(key) {
  return localStorage.getItem(PREFIX + key)?.replace(/^\d+\n/, "");
}

export function write(key, text, keepsAge) {
  localStorage.setItem(PREFIX + key, `${keepsAge ? timeOf(key) : Date.now()}\n${text}`);
}

export function remove(key) {
  localStorage.removeItem(PREFIX + key);
}

// The last written first.
export function list(group) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + group));
  const dated = keys.map((key) => key.slice(PREFIX.length)).map((key) => ({ key, time: timeOf(key) }));
  return dated.sort((one, other) => other.time - one.time).map(({ key }) => key);
}
