import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";

/** The `world` folder. Each part has its own file, so that they can disagree after a crash. */
export class Saves {
  readonly folder: string;
  /** What each file was last given, so that a save skips those that have not changed. */
  private readonly written = new Map<string, Buffer>();

  constructor(
    private readonly serverDir: string,
    readonly levelName = "world",
  ) {
    this.folder = path.join(serverDir, levelName);
  }

  /** The world's folder and those that Paper keeps beside it, from the server's folder. */
  get worldFolders(): string[] {
    const [parent, name] = [path.dirname(this.folder), path.basename(this.folder)];
    return readdirSync(parent)
      .filter((other) => other === name || other.startsWith(`${name}_`))
      .map((other) => path.relative(this.serverDir, path.join(parent, other)));
  }

  /** To be called when the server starts, since anything may have replaced the files. */
  forgetWritten(): void {
    this.written.clear();
  }

  /** Saves a part that only the simulator reads, in a format of its own. False if it is as it was. */
  write(part: string, value: unknown): boolean {
    return this.writeFile(`${part}.bin`, serialize(value));
  }

  writeGzipped(name: string, bytes: Buffer): void {
    this.writeFile(name, bytes, () => gzipSync(bytes, { level: 1 }));
  }

  private writeFile(name: string, bytes: Buffer, encode = () => bytes): boolean {
    if (this.written.get(name)?.equals(bytes)) return false;
    const file = path.join(this.folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, encode());
    renameSync(`${file}.new`, file);
    this.written.set(name, bytes);
    return true;
  }

  read<T>(part: string, fresh: T): T {
    const file = path.join(this.folder, `${part}.bin`);
    return existsSync(file) ? (deserialize(readFileSync(file)) as T) : fresh;
  }

  readGzipped(name: string): Buffer | undefined {
    const file = path.join(this.folder, name);
    return existsSync(file) ? gunzipSync(readFileSync(file)) : undefined;
  }
}
