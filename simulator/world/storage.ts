import { rmSync } from "node:fs";
import path from "node:path";
import { readNbt } from "../binary/read";
import { writeNbt } from "../binary/write";
import type { Release } from "../release";
import type { Compound, Tag } from "../syntax/nbt";
import { compound, numberTag } from "../syntax/nbt";
import type { Saves } from "./saves";

const oldFileOf = (namespace: string) => `data/command_storage_${namespace}.dat`;

/**
 * Command storage, with one file for each namespace. The game never upgrades what is in it, yet
 * stamps the file with the current data version each time that it saves a change.
 */
export class CommandStorage {
  private readonly namespaces = new Map<string, Compound>();
  private readonly changed = new Set<string>();

  constructor(
    private readonly saves: Saves,
    private readonly release: Release,
  ) {}

  private fileOf(namespace: string): string {
    return this.release.since("26.1")
      ? `data/${namespace}/command_storage.dat`
      : oldFileOf(namespace);
  }

  private contentsOf(namespace: string): Compound {
    const known = this.namespaces.get(namespace);
    if (known) return known;
    const { saves, release } = this;
    const bytes =
      saves.readGzipped(this.fileOf(namespace)) ?? saves.readGzipped(oldFileOf(namespace));
    const data = bytes && readNbt(bytes, release).get("data");
    const saved = data instanceof Map ? data.get("contents") : undefined;
    const contents = saved instanceof Map ? saved : new Map<string, Tag>();
    this.namespaces.set(namespace, contents);
    return contents;
  }

  get(id: string): Compound {
    const [namespace = "", name = ""] = id.split(":");
    const stored = this.contentsOf(namespace).get(name);
    return stored instanceof Map ? stored : new Map<string, Tag>();
  }

  set(id: string, value: Compound): void {
    const [namespace = "", name = ""] = id.split(":");
    if (value.size > 0) this.contentsOf(namespace).set(name, value);
    else this.contentsOf(namespace).delete(name);
    this.changed.add(namespace);
  }

  save(): void {
    const { saves, release } = this;
    for (const namespace of this.changed) {
      const data = compound({ contents: this.contentsOf(namespace) });
      const root = compound({ data, DataVersion: numberTag(release.dataVersion) });
      saves.writeGzipped(this.fileOf(namespace), writeNbt(root, release));
      if (release.since("26.1"))
        rmSync(path.join(saves.folder, oldFileOf(namespace)), { force: true });
    }
    this.changed.clear();
  }

  /** Forgets the changes that were not saved. */
  reset(): void {
    this.namespaces.clear();
    this.changed.clear();
  }
}
