import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { fromBufferPromise, getFileNameLowLevel, validateFileName } from "yauzl";
import type { Entry, ZipFile } from "yauzl";
import { sum } from "@/lib/platform/base/lists";
import { isRefusal, Refusal } from "@/lib/platform/base/refusal";
import {
  MAX_IMPORT_FILES,
  MAX_IMPORT_MEGABYTES,
  MAX_PATH_LENGTH,
  MAX_EXTRACTED_MEGABYTES,
} from "./limits";

export interface Upload {
  path: string;
  bytes: Buffer;
}

/** A file that was uploaded, alone or in a zip. Nothing is ever written to disk. */
export interface SourceFile {
  path: string;
  size: number;
  read: () => Promise<Buffer>;
}

const JUNK = /(^|\/)(__MACOSX\/|\.git\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const UTF8_NAME = 0x800;

const tooLarge = () =>
  new Refusal(
    "archive_too_large",
    `An import is limited to ${MAX_IMPORT_MEGABYTES} MB, ${MAX_IMPORT_FILES} files, and ${MAX_EXTRACTED_MEGABYTES} MB unpacked.`,
  );

function damaged(fault: unknown): never {
  if (isRefusal(fault)) throw fault;
  throw new Refusal("invalid_archive", `This zip cannot be read: ${String(fault)}`);
}

function safePath(written: string): string {
  const path = written.replaceAll("\\", "/");
  if (validateFileName(path) || path.length > MAX_PATH_LENGTH || /\p{Cc}/u.test(path))
    throw new Refusal("unsafe_archive", `${JSON.stringify(path.slice(0, 80))} is no safe path.`);
  // macOS writes "é" as an "e" followed by a combining accent. `normalize` joins the two.
  return path.replace(/(?<=^|\/)\.?\//g, "").normalize();
}

/** Reads a name as UTF-8 whenever it is valid UTF-8, since many tools do not set the zip's flag. */
function nameOf({ generalPurposeBitFlag: flags, fileNameRaw, extraFields }: Entry): string {
  const isUtf8 = !fileNameRaw.toString().includes("\ufffd");
  return getFileNameLowLevel(isUtf8 ? flags | UTF8_NAME : flags, fileNameRaw, extraFields, true);
}

/** The read fails as soon as an entry exceeds the size that the zip declares for it. */
async function inflate(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error("a checksum is wrong");
  return bytes;
}

async function listZip({ path, bytes }: Upload, room: number): Promise<SourceFile[]> {
  const zip = await fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > room) throw tooLarge();
  const files: SourceFile[] = [];
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw new Refusal("encrypted_archive", `${path} has a password.`);
    files.push({
      path: `${safePath(path)}/${safePath(nameOf(entry))}`,
      size: entry.uncompressedSize,
      read: () => inflate(zip, entry).catch(damaged),
    });
  }
  return files;
}

const isZip = ({ path, bytes }: Upload) =>
  /\.zip$/i.test(path) || bytes.toString("latin1", 0, 4) === "PK\x03\x04";

/**
 * Lists the uploaded files, sorted by path. A zip is treated as a folder. A zip inside another zip
 * is not opened.
 */
export async function extractFiles(uploads: readonly Upload[]): Promise<SourceFile[]> {
  if (sum(uploads.map(({ bytes }) => bytes.length)) > MAX_IMPORT_MEGABYTES * 1024 * 1024)
    throw tooLarge();
  const files = new Map<string, SourceFile>();
  let [count, size] = [0, 0];
  for (const upload of uploads) {
    const { path, bytes } = upload;
    const found = isZip(upload)
      ? await listZip(upload, MAX_IMPORT_FILES - count).catch(damaged)
      : [{ path: safePath(path), size: bytes.length, read: () => Promise.resolve(bytes) }];
    for (const file of found) {
      size += file.size;
      if (++count > MAX_IMPORT_FILES || size > MAX_EXTRACTED_MEGABYTES * 1024 * 1024)
        throw tooLarge();
      if (file.path.endsWith("/") || JUNK.test(file.path)) continue;
      if (files.has(file.path)) throw new Refusal("unsafe_archive", `${file.path} is here twice.`);
      files.set(file.path, file);
    }
  }
  return [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const nameIn = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
