import { writeFileSync } from "node:fs";
import path from "node:path";

/** Writes `server.properties` with Java's escapes, to catch a reader that only splits on `=`. */
export function writeProperties(dir: string, values: Record<string, string | number | boolean>) {
  const lines = Object.entries(values).map(
    ([key, value]) => `${key}=${String(value).replace(/[\\=:#!]|^ /g, "\\$&")}`,
  );
  const text = ["#Minecraft server properties", ...lines.sort(), ""].join("\n");
  writeFileSync(path.join(dir, "server.properties"), text);
}
