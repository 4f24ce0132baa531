import { logFailure } from "@/lib/platform/base/log";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { isConnectionLoss } from "@/lib/platform/base/outage";
import { isRefusal } from "@/lib/platform/base/refusal";
import { program } from "./command-line/program";

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof OperatorError || isRefusal(error)) console.error(error.message);
  else if (isConnectionLoss(error)) console.error("The connection to the database was lost.");
  else logFailure("unexpectedly", error);
  process.exitCode = 1;
}
// Exit explicitly, because Next.js leaves timers running. Flush the pipes first, or a long output
// would be cut short.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
