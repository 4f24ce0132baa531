import fs from "node:fs";
import path from "node:path";
import type { Stored } from "./compression";

export const SECTOR = 4096;
const HEADER_SECTORS = 2;
const CHUNKS = 1024;
/** A chunk that needs this many sectors goes to a file of its own. */
const OVERSIZED_SECTORS = 256;
const IS_EXTERNAL = 128;
/** A chunk starts with its length, in four bytes, and with its type of compression. */
export const PREFIX_BYTES = 5;

type At = { x: number; z: number };

const slotOf = ({ x, z }: At) => ((x & 31) + 32 * (z & 31)) * 4;

/** One `r.X.Z.mca`. It keeps its header in memory, as the game does, but never keeps the file open. */
export class RegionFile {
  readonly file: string;
  private readonly header = Buffer.alloc(HEADER_SECTORS * SECTOR);
  private readonly used: boolean[] = Array<boolean>(HEADER_SECTORS).fill(true);

  constructor(
    private readonly folder: string,
    private readonly region: At,
  ) {
    this.file = path.join(folder, `r.${region.x}.${region.z}.mca`);
    if (!fs.existsSync(this.file)) return;
    this.using("r", (file) => fs.readSync(file, this.header));
    for (const chunk of this.chunks) this.mark(this.placeOf(chunk), true);
  }

  private using<T>(flags: "r" | "r+", work: (file: number) => T): T {
    const file = fs.openSync(this.file, flags);
    try {
      return work(file);
    } finally {
      fs.closeSync(file);
    }
  }

  /** The chunks that the file holds. */
  get chunks(): At[] {
    const [x, z] = [this.region.x * 32, this.region.z * 32];
    const all = Array.from({ length: CHUNKS }, (_, at) => ({ x: x + (at & 31), z: z + (at >> 5) }));
    return all.filter((chunk) => this.has(chunk));
  }

  has(chunk: At): boolean {
    return this.header.readUInt32BE(slotOf(chunk)) !== 0;
  }

  /** In sectors. */
  placeOf(chunk: At): { start: number; length: number } {
    const entry = this.header.readUInt32BE(slotOf(chunk));
    return { start: entry >>> 8, length: entry & 255 };
  }

  private mark({ start, length }: { start: number; length: number }, isUsed: boolean): void {
    for (let sector = start; sector < start + length; sector++) this.used[sector] = isUsed;
  }

  /** Takes the first free run of sectors that is long enough. */
  private allocate(length: number): number {
    let start = HEADER_SECTORS;
    for (let sector = start; sector < start + length; sector++)
      if (this.used[sector]) start = sector + 1;
    this.mark({ start, length }, true);
    return start;
  }

  private externalFileOf({ x, z }: At): string {
    return path.join(this.folder, `c.${x}.${z}.mcc`);
  }

  read(chunk: At): Stored {
    const { start, length } = this.placeOf(chunk);
    const sectors = Buffer.alloc(length * SECTOR);
    const size = this.using("r", (file) =>
      fs.readSync(file, sectors, { position: start * SECTOR }),
    );
    const [end, type] = [4 + sectors.readInt32BE(), sectors.readUInt8(4)];
    if (end > size) throw new Error("Chunk stream is truncated");
    if (!(type & IS_EXTERNAL)) return { type, bytes: sectors.subarray(PREFIX_BYTES, end) };
    return { type: type - IS_EXTERNAL, bytes: fs.readFileSync(this.externalFileOf(chunk)) };
  }

  /**
   * Writes each chunk as the game does: first to new sectors, then its entry in the header. Only
   * then are its old sectors free, and the very next chunk may overwrite them.
   */
  write(chunks: (At & Stored)[], seconds: number): void {
    if (!fs.existsSync(this.file)) {
      fs.mkdirSync(this.folder, { recursive: true });
      fs.writeFileSync(this.file, "");
    }
    this.using("r+", (file) => {
      for (const chunk of chunks) {
        const old = this.placeOf(chunk);
        const isExternal = PREFIX_BYTES + chunk.bytes.length > (OVERSIZED_SECTORS - 1) * SECTOR;
        const body = isExternal ? [] : [chunk.bytes];
        const bytes = Buffer.concat([Buffer.alloc(PREFIX_BYTES), ...body]);
        bytes.writeInt32BE(bytes.length - 4);
        bytes.writeUInt8(chunk.type | (isExternal ? IS_EXTERNAL : 0), 4);
        const length = Math.ceil(bytes.length / SECTOR);
        const start = this.allocate(length);
        fs.writeSync(file, bytes, 0, bytes.length, start * SECTOR);
        this.header.writeUInt32BE(start * 256 + length, slotOf(chunk));
        this.header.writeUInt32BE(seconds, SECTOR + slotOf(chunk));
        fs.writeSync(file, this.header, 0, this.header.length, 0);
        if (isExternal) fs.writeFileSync(this.externalFileOf(chunk), chunk.bytes);
        else if (old.length === 1) fs.rmSync(this.externalFileOf(chunk), { force: true });
        this.mark(old, false);
      }
    });
  }

  /** A file ends in the middle of a sector until the game closes it. */
  pad(): void {
    const size = fs.statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
    if (size % SECTOR > 0) fs.truncateSync(this.file, Math.ceil(size / SECTOR) * SECTOR);
  }
}
