// The entry point of the single-file bridge, which the site serves at /bridge.mjs.
import { Command } from "commander";
import { logFailure } from "@/lib/platform/base/log";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { version } from "@/package.json";
import { defineBridge } from "./command";

try {
  if (parseInt(process.versions.node) < 20)
    throw new OperatorError(`The bridge needs Node 20 or later, and this is ${process.version}.`);
  await defineBridge(new Command("node classeur-bridge.mjs").version(version)).parseAsync();
} catch (error) {
  if (error instanceof OperatorError) console.error(error.message);
  else logFailure("unexpectedly", error);
  process.exitCode = 1;
}
