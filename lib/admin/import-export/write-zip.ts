import { Zip, ZipDeflate } from "fflate";
import { Refusal } from "@/lib/platform/base/refusal";

export type ZipEntry = [path: string, bytes: Uint8Array];

/** The most files that a zip can hold without the Zip64 extension. */
const MAX_ENTRIES = 0xffff;

/** The same entries always give the same bytes, so a resource pack keeps its checksum. */
export async function* writeZip(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((fault, chunk) => {
    if (fault) throw fault;
    chunks.push(chunk);
  });
  let count = 0;
  for await (const [path, bytes] of entries) {
    if (++count > MAX_ENTRIES)
      throw new Refusal("archive_too_large", `A zip holds ${MAX_ENTRIES} files at most.`);
    const file = new ZipDeflate(path, { level: path.endsWith(".png") ? 0 : 6, mem: 4 });
    file.mtime = new Date(2000, 0, 1);
    zip.add(file);
    file.push(bytes, true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}
