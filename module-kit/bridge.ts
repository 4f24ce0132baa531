// What a module's side of the bridge may import.

// Its loop, and the state that it keeps across restarts.
export { isOn, openModuleState, type BridgeModule } from "@/bridge/modules/module";
export { isOutage, keepDoing, warn, type Bridge } from "@/bridge/context";
export { pause } from "@/bridge/pacing";
export { removeFrom, STATE_DIR } from "@/bridge/journal";
export { isRefusedBySite } from "@/bridge/site/client";
export { sha256 } from "@/lib/platform/base/tokens";

// The game: replies, rules and scores.
export type { Game } from "@/bridge/game/game";
export { readEntityData, withoutColors } from "@/bridge/game/replies";
export { readRule, setRule } from "@/bridge/game/rules";
export {
  addObjective,
  findPlayers,
  listObjectives,
  removeObjective,
  scoresOf,
} from "@/bridge/game/scoreboard";

// Chat.
export { tell } from "@/bridge/game/chat";
export { composeLine, tellPlayer, type Values } from "@/bridge/chat/messages";
export { joinRuns, writeJson, type Click, type Part } from "@/bridge/game/text";

// Console commands that come from the site. Ask `isAllowed` before running one.
export { isAllowed, isComplaint } from "@/bridge/custody/run-reward";
export { runAtConsole } from "@/bridge/custody/console";
export { withoutSlash } from "@/bridge/custody/handover";
export { wordsOf, type Settings } from "@/bridge/options";

// The server's files.
export type { ServerFiles } from "@/bridge/files";
export type { GameFiles } from "@/bridge/host/game-files";
export { parseProperties } from "@/bridge/game/server-files";
export { readProperty, readWorldFile, readWorldNbt, worldFolder } from "@/bridge/game/world-files";
export { decodeText } from "@/lib/content/config/encodings";

// What players type and read: see `Controls`.
export type { Controls, Request } from "@/bridge/play/controls";
export type { Viewer } from "@/bridge/menus/viewer";
export { askSite, openMenu, showScreen } from "@/bridge/menus/follow-menu";
export { say, textOf } from "@/bridge/chat/messages";
