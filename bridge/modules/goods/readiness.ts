import { GOODS_ROUTES, type StatusReport } from "@/lib/modules/goods/protocol";
import { createInstaller, isOn, keepDoing, loadedStamp, pause } from "@/module-kit/bridge";
import { sendReports, type Game, type GameFiles, type Installer } from "@/module-kit/bridge";
import { MAX_DETAIL_LENGTH } from "@/module-kit/shared";
import type { Goods } from "./session";
import { standingOfTrial } from "./trial/record";
import { repeatTrial } from "./trial/repeat";
import { clearDesks } from "./world/copies";
import { PACK } from "./world/data-pack";
import { emptyBarrel, removeAbandonedParcels } from "./world/parcel";
import { closeWorkshop, openWorkshop } from "./world/workshop";
import { openWorld, WorkshopFault } from "./world/world";

const DETAILS = {
  no_files: "The bridge cannot reach the server's files. Give it --server-dir or --sftp.",
  unchecked: "Run `bridge check` on this server, to let the bridge take and give items.",
  check_failed: "`bridge check` found that items do not come back unchanged on this server.",
};
const CORE_CHECK_FAILED = "A check of this server failed, and goods rely on it.";

const without = (state: keyof typeof DETAILS): StatusReport => ({ state, detail: DETAILS[state] });

async function setUp(goods: Goods, game: Game, files: GameFiles, install: Installer) {
  goods.journal.state.hasWorkshop = true;
  await goods.journal.save();
  const workshop = await openWorkshop(game, files, install);
  await emptyBarrel(workshop);
  if (goods.desks.size === 0) await clearDesks(workshop);
  await removeAbandonedParcels(workshop);
  return workshop;
}

/** Gets the world ready if it may be. Until the trial has passed, nothing in it is touched. */
async function prepare(goods: Goods, game: Game, install: Installer): Promise<StatusReport> {
  const { host, files, turnedOff } = goods.bridge;
  const { server } = host;
  if (!server) return without("no_files");
  if ((["deposits", "withdrawals", "data_pack"] as const).some((one) => turnedOff.has(one)))
    throw new WorkshopFault(CORE_CHECK_FAILED);
  const last = goods.workshop;
  const isIntact = last?.game === game && (await loadedStamp(game, PACK)) === last.stamp;
  const world = isIntact ? last : await openWorld(game, server);
  const { dataVersion } = world;
  let standing = await standingOfTrial(files, world);
  // Once for each connection, since a trial saves the world.
  if (standing === "lapsed" && goods.retriedOn !== game) {
    goods.retriedOn = game;
    await goods.inTurn(async () =>
      repeatTrial(goods.bridge, await setUp(goods, game, server, install)),
    );
    standing = await standingOfTrial(files, world);
  }
  if (standing !== "passed")
    return { ...without(standing === "failed" ? "check_failed" : "unchecked"), dataVersion };
  if (!isIntact) goods.workshop = await goods.inTurn(() => setUp(goods, game, server, install));
  return { state: "ready", dataVersion };
}

async function review(goods: Goods, game: Game, install: Installer): Promise<StatusReport> {
  const found = await prepare(goods, game, install).catch((error: unknown): StatusReport => {
    if (!(error instanceof WorkshopFault)) throw error;
    return { state: "unsupported", detail: error.message.slice(0, MAX_DETAIL_LENGTH) };
  });
  goods.isUnchecked = found.state === "unchecked";
  if (found.state !== "ready") goods.workshop = undefined;
  const { saveTrouble: detail } = goods;
  return detail && found.state === "ready" ? { ...found, state: "unsupported", detail } : found;
}

async function tellSite(goods: Goods, game: Game, status: StatusReport): Promise<boolean> {
  const { bridge, journal } = goods;
  // Each connection starts with a report of the world's mark. The site must have it first, or it
  // would let goods move on a world that was rolled back.
  await sendReports(bridge);
  const { isStopped, saveSeconds } = await bridge.site(GOODS_ROUTES.goodsStatus, status);
  goods.permit = { game, isStopped };
  if (journal.state.saveSeconds !== saveSeconds) goods.bell.ring();
  journal.state.saveSeconds = saveSeconds;
  return isStopped;
}

async function packUp(goods: Goods, game: Game): Promise<void> {
  const { journal, bridge } = goods;
  const files = bridge.host.server;
  goods.workshop = goods.permit = undefined;
  if (!files || !journal.state.hasWorkshop) return;
  await goods.inTurn(() => closeWorkshop({ game, files }));
  journal.state.hasWorkshop = false;
  await journal.save();
}

/** Keeps the workshop in order while the module is on, and tells the site how things stand. */
export function keepReady(goods: Goods): Promise<void> {
  const { bridge } = goods;
  const { timing, stopping } = bridge;
  let install = createInstaller();
  let last: { game: Game; atMs: number } | undefined;
  let told: string | undefined;

  return keepDoing(bridge, "getting goods ready", async () => {
    const { game, profile } = bridge;
    if (game && profile && !isOn(bridge, "goods")) {
      await packUp(goods, game);
      if (last) install = createInstaller();
      last = told = undefined;
    } else if (game && profile) {
      if (game !== last?.game || performance.now() - last.atMs >= timing.heartbeatMs) {
        const status = await review(goods, game, install);
        const isStopped = await tellSite(goods, game, status);
        last = { game, atMs: performance.now() };
        const obstacle = isStopped ? "Staff must first settle a rollback." : status.detail;
        const line = obstacle ? `Goods cannot move. ${obstacle}` : "Goods are ready to move.";
        if (line !== told) bridge.log((told = line));
      }
    }
    await pause(timing.pollMs, stopping);
  });
}
