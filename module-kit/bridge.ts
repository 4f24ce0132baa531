// What a module's side of the bridge may import.

// Its loop, and the state that it keeps across restarts.
export { isOn, openModuleState, type BridgeModule } from "@/bridge/modules/module";
export { isOutage, keepDoing, warn, type Bridge } from "@/bridge/context";
export { createQueue, pause } from "@/bridge/pacing";
export { whileRosterHolds } from "@/bridge/site-calls";
export { removeFrom, STATE_DIR } from "@/bridge/journal";
export { isRefusedBySite } from "@/bridge/site/client";
export { Bell } from "@/lib/platform/base/bell";
export { sha256 } from "@/lib/platform/base/tokens";

// The game: replies, rules and scores.
export type { Game } from "@/bridge/game/game";
export { isCrash, readEntityData, withoutColors } from "@/bridge/game/replies";
export { readRule, setRule } from "@/bridge/game/rules";
export {
  addObjective,
  findPlayers,
  getScore,
  listObjectives,
  removeObjective,
  scoresOf,
  scoresOfName,
  setScore,
} from "@/bridge/game/scoreboard";
export { readSavedScoreboard } from "@/bridge/game/saved-scoreboard";
export { holdSidebar, isSidebarHeld } from "@/bridge/modules/sidebar";

// Where players are, and sending them elsewhere.
export { aimAt, livingPlayers, OVERWORLD, placeOf, respawnOf } from "@/bridge/game/whereabouts";
export { placeField, type Place } from "@/bridge/game/whereabouts";

// The save of the world that all modules share: see `WorldSaves`.
export { nextSave } from "@/bridge/saves/next-save";
export { flushWorld } from "@/bridge/game/world-saves";

// Moving items at most once: guards, the world's mark, and the outcomes of deliveries.
export {
  armGuard,
  guardSteps,
  newGuard,
  raiseMark,
  readVerdict,
  type Verdict,
} from "@/bridge/custody/attempts";
export { claimantOf, sendReports } from "@/bridge/reporting/courier";
export type { Outcome } from "@/lib/contracts/protocol/deliveries";

// A data pack of the module's own.
export { isSince, versionOf } from "@/bridge/data-pack/eras";
export { assembleDataPack, type PackName } from "@/bridge/data-pack/generate";
export { gameNameOf, loadedStamp } from "@/bridge/data-pack/in-game";
export { DataPackFault, removeDataPack } from "@/bridge/data-pack/install";
export { createInstaller, type Installer } from "@/bridge/data-pack/installer";
export { functionOf, tagOf, type Resource } from "@/bridge/data-pack/resources";

// Its part in `bridge check`. A check throws `Mismatch` to fail, and `Skip` if it cannot be made.
export { Mismatch, Skip, type Check, type Trial } from "@/bridge/check/check";
export type { CheckSetting, ModuleChecks } from "@/bridge/check/module-checks";

// Chat.
export { tell } from "@/bridge/game/chat";
export { composeLine, tellPlayer, type Values } from "@/bridge/chat/messages";
export { joinRuns, writeJson, writeSnbt, type Click, type Part } from "@/bridge/game/text";

// Console commands that come from the site. Ask `isAllowed` before running one.
export { isAllowed, isComplaint } from "@/bridge/custody/run-reward";
export { runAtConsole } from "@/bridge/custody/console";
export { withoutSlash } from "@/bridge/custody/handover";
export { wordsOf, type Settings } from "@/bridge/options";

// The server's files.
export { readJson, type ServerFiles } from "@/bridge/files";
export type { GameFiles } from "@/bridge/host/game-files";
export { readProperty, readWorldFile, readWorldNbt, worldFolder } from "@/bridge/game/world-files";
export { parseProperties, readProperties, readRelease } from "@/bridge/game/server-files";
export { decodeText } from "@/lib/content/config/encodings";

// What players type and read: see `Controls`.
export type { Asker, Controls } from "@/bridge/controls";
export { askSite, openMenu, showScreen } from "@/bridge/menus/follow-menu";
export { say, textOf } from "@/bridge/chat/messages";
