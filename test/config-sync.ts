export const releaseOf = (version, texts) => ({
  revision: `revision-${version}`,
  version,
  files: Object.entries(texts).map(([name, text]) => ({ name, text })),
  overwrite: [],
});

/**
 * A server folder in memory. A test may make `beforeChange` throw, to act as a full disk or a
 * crash.
 */
export function memoryFiles() {
  const stored = new Map();
  const files = {
    beforeChange: () => {},
    read: async (path) => stored.get(path) ?? null,
    async write(path, data) {
      await files.beforeChange(path);
      stored.set(path, Buffer.from(data));
    },
    async remove(path) {
      await files.beforeChange(path);
      stored.delete(path);
    },
    /** The texts in a folder, by their path within it. */
    under: (folder) =>
      Object.fromEntries(
        [...stored]
          .filter(([path]) => path.startsWith(folder))
          .map(([path, bytes]) => [path.slice(folder.length), bytes.toString()]),
      ),
  };
  return files;
}
