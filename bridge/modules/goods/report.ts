import { MAX_DEPOSITS_PER_REPORT, MAX_REPORT_MEGABYTES } from "@/lib/modules/goods/limits";
import { GOODS_ROUTES, type DepositResult, type TakenStack } from "@/lib/modules/goods/protocol";
import { claimantOf, sendReports, type Bridge, type Game, type Outcome } from "@/module-kit/bridge";
import type { Deposit, Move } from "./journal";
import type { Finding } from "./judge";
import { tellNews } from "./talk/news";

// A finding holds only for the connection on which it was made: by the next one, the world may have
// been replaced. Each connection starts by reporting the world's mark. So a finding either reaches
// the site before that report, which then puts it in doubt if need be, or is made afresh.

export interface Judged<One extends Move = Move> {
  move: One;
  finding: Finding;
  mark: number;
}

/** What staff read about a move that they must decide. */
function detailOf(finding: Finding): string {
  if (finding === "unsaved") return "The stack moved, but the game does not save this player.";
  if (finding === "disturbed")
    return "The move began, but did not end as it should. A plugin or a data pack may have changed the slot.";
  return "The saved world does not show that the stack moved. The game may have crashed.";
}

/** Half the route's limit, which leaves ample room for the other fields. */
const MAX_BATCH_BYTES = MAX_REPORT_MEGABYTES * 2 ** 19;

function requireOpen({ rcon }: Game): void {
  if (!rcon.isOpen) throw rcon.close("the connection was lost");
}

function outcomeOf({ move: { id: claim }, finding, mark }: Judged): Outcome {
  if (finding === "saved") return { claim, result: "done", mark };
  if (finding === "not_run") return { claim, result: "deferred", reason: "interrupted" };
  const reason = finding === "doubtful" ? "rolled_back" : "unconfirmed";
  return { claim, result: "uncertain", reason, detail: detailOf(finding) };
}

export async function reportClaims(bridge: Bridge, game: Game, claims: Judged[]): Promise<void> {
  const { reports } = bridge.journal.state;
  requireOpen(game);
  const queued = new Set(reports.map((report) => "claim" in report && report.claim));
  reports.push(...claims.filter(({ move }) => !queued.has(move.id)).map(outcomeOf));
  await sendReports(bridge);
}

function stackOf({ move, finding, mark }: Judged<Deposit>): TakenStack {
  const { id, player: uuid, name, nbt, dataVersion, sale } = move;
  // The site uses the name only if it has never seen the player. The world's ledger keeps none.
  const stack = { id, player: { uuid, name: name ?? uuid.slice(0, 8) }, nbt, dataVersion, mark };
  if (finding === "saved") return { ...stack, sale };
  return { ...stack, uncertain: true, detail: detailOf(finding) };
}

async function announce(bridge: Bridge, { player, guard }: Deposit, answer: DepositResult) {
  const { result, repeated, asset, amount, sale } = answer;
  // A crash can bring back to the ledger a deposit that the player was told of long ago.
  if (repeated && !guard) return;
  const isCredited = result === "credited" && asset !== null;
  await tellNews(
    bridge,
    player,
    isCredited ? { kind: "credited", asset, amount, sale } : { kind: "held" },
  );
}

const wasTaken = ({ finding }: Judged) => finding !== "not_run" && finding !== "undone";

/** Reports as many deposits as fit in one call, and returns those. */
export async function reportDeposits(bridge: Bridge, game: Game, all: Judged<Deposit>[]) {
  let bytes = 0;
  const batch = all
    .slice(0, MAX_DEPOSITS_PER_REPORT)
    .filter(
      ({ move }) => (bytes += move.nbt.length) <= MAX_BATCH_BYTES || bytes === move.nbt.length,
    );
  const deposits = batch.filter(wasTaken).map(stackOf);
  await sendReports(bridge);
  const answers = await bridge.queues.reports(async () => {
    requireOpen(game);
    if (deposits.length === 0) return [];
    const report = { claimant: claimantOf(bridge), deposits };
    return (await bridge.site(GOODS_ROUTES.reportGoodsDeposits, report)).deposits;
  });
  for (const { move, finding } of batch) {
    const answer = answers.find(({ id }) => id === move.id);
    if (answer) await announce(bridge, move, answer);
    else await tellNews(bridge, move.player, { kind: finding === "undone" ? finding : "failed" });
  }
  return batch;
}
