/**
 * A site's path as Next wants it: with a slash in front and none behind, and so empty at the root.
 * It takes the site's whole address too.
 * @type {(typed: string) => string}
 */
export function basePathOf(typed) {
  const parts = typed
    .trim()
    .replace(/^https?:\/\/[^/]*/i, '')
    .split('/')
    .filter(Boolean);
  if (/^[a-z]:$/i.test(parts[0] ?? ''))
    throw new Error(
      `${typed} is a folder on this computer. If the shell made that of your path, leave out its first slash.`,
    );
  const faulty = parts.find((part) => !/^[\w.~-]+$/.test(part) || /^\.+$/.test(part));
  if (faulty)
    throw new Error(`The path cannot have the part "${faulty}". Use a to z, digits, and - _ . ~, as in /games/golf.`);
  return parts.map((part) => `/${part}`).join('');
}
