import { NO_STORE, outageProblem, problemFor } from "@/lib/api/problem";
import { within } from "@/lib/platform/base/deadline";
import { diskFull } from "@/lib/platform/db/faults";
import { currentSite } from "@/lib/platform/site/site";

const PATIENCE_MS = 2000;

export async function GET() {
  const { database } = currentSite();
  if (database.isFull) return problemFor(diskFull(), "the health check");
  const answers = database.isUp && (await within(PATIENCE_MS, database.check()));
  return answers ? Response.json({ ok: true }, { headers: NO_STORE }) : outageProblem();
}
