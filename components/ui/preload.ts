/** Enough for the binder's pages on both sides of the open one, and the open one itself. */
const PICTURES_KEPT = 200;

/** While an element holds a picture, the browser can draw that picture in the very next frame. */
const pictures = new Map<string, HTMLImageElement>();

export function preloadPicture(address: string): void {
  const picture =
    pictures.get(address) ?? Object.assign(new Image(), { fetchPriority: "low", src: address });
  pictures.delete(address);
  pictures.set(address, picture);
  const [oldest] = pictures.keys();
  if (oldest && pictures.size > PICTURES_KEPT) pictures.delete(oldest);
}

const scripts = new Set<string>();

/**
 * Puts a script in the browser's cache without running it. After an upgrade of the site, it may
 * belong to another build than the open page.
 */
export function preloadScript(address: string): void {
  if (scripts.has(address) || document.querySelector(`script[src="${address}"]`)) return;
  scripts.add(address);
  fetch(address)
    .then((response) => response.blob())
    .catch(() => scripts.delete(address));
}
