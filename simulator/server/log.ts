import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Release } from "../release";

export const paperBanner = ({ version }: Release): string =>
  `This server is running Paper version ${version}-1-main@0000000 (Implementing API version ${version}-R0.1-SNAPSHOT)`;

export class ServerLog {
  private readonly file: string;

  constructor(
    serverDir: string,
    private readonly release: Release,
  ) {
    this.file = path.join(serverDir, "logs", "latest.log");
  }

  /** Archives the previous log, as the game does at start-up. */
  open(): void {
    const { flavour, version } = this.release;
    const folder = path.dirname(this.file);
    mkdirSync(folder, { recursive: true });
    if (existsSync(this.file)) {
      const archive = (number: number) =>
        path.join(folder, `${new Date().toISOString().slice(0, 10)}-${number}.log.gz`);
      let number = 1;
      while (existsSync(archive(number))) number += 1;
      writeFileSync(archive(number), gzipSync(readFileSync(this.file)));
      rmSync(this.file);
    }
    if (flavour === "fabric") {
      this.write(`Loading Minecraft ${version} with Fabric Loader 0.16.10`, "main");
    }
    this.write(`Starting minecraft server version ${version}`);
    if (flavour === "paper") this.write(paperBanner(this.release));
  }

  write(message: string, thread = "Server thread", level = "INFO"): void {
    const time = new Date().toTimeString().slice(0, 8);
    appendFileSync(this.file, `[${time}] [${thread}/${level}]: ${message}\n`);
  }

  system(message: string): void {
    this.write(this.release.since("26.3") ? `System chat: ${message}` : message);
  }
}
