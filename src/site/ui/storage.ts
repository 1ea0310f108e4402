/** The browser's storage, which may be full or switched off. Keys hold the page's folder, as sites may share a host. */

export function storageKey(name: string): string {
  return `houserules ${new URL(".", location.href).pathname} ${name}`;
}

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/** Null forgets. Gives false if the browser refused. */
export function remember(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(storageKey(name));
    else localStorage.setItem(storageKey(name), text);
    return true;
  } catch {
    return false;
  }
}
