// Storage may be blocked, full or hold anything. None of that may stop the page.

const PREFIX = "mahjong-connect:";

export function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function storedObject(name) {
  try {
    return JSON.parse(stored(name));
  } catch {
    return null;
  }
}

export function store(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    // Python still gets the moves, unless the tab closes first.
  }
}

/** Nothing is stored, and the tab's history has no copy that Python would restore. */
export const isNewPlayer = () =>
  ["game", "settings", "records"].every((name) => stored(name) === null) && !history.state?.copy?.includes?.("records");
