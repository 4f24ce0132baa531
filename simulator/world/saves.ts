import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";

/** The `world` folder. Each part has its own file, so that they can disagree after a crash. */
export class Saves {
  readonly folder: string;

  constructor(
    serverDir: string,
    readonly levelName = "world",
  ) {
    this.folder = path.join(serverDir, levelName);
  }

  write(part: string, value: unknown): void {
    this.writeFile(`${part}.bin`, serialize(value));
  }

  writeFile(name: string, bytes: Buffer): void {
    const file = path.join(this.folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, bytes);
    renameSync(`${file}.new`, file);
  }

  read<T>(part: string, fresh: T): T {
    const file = path.join(this.folder, `${part}.bin`);
    return existsSync(file) ? (deserialize(readFileSync(file)) as T) : fresh;
  }
}
