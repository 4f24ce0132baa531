import * as sync from "../config-sync";
import * as plugin from "../plugin";
import type { Route } from "./route";

export const CONFIG_ROUTES = {
  pullConfig: {
    method: "GET",
    path: "/config",
    summary: "Read the config files that this server should hold, or wait for them to change.",
    query: sync.pullQuery,
    answer: sync.pullAnswer,
    refusals: ["password_lost"],
  },
  reportConfig: {
    method: "POST",
    path: "/config/reports",
    summary: "Say what came of a config, and which files were edited by hand.",
    body: sync.configReport,
    maxMegabytes: sync.MAX_SYNC_MEGABYTES,
    answer: sync.reportAnswer,
  },
  getCopyRequest: {
    method: "GET",
    path: "/plugin/database",
    summary: "Ask whether the site wants a copy of the mirrored plugin's SQLite file.",
    answer: plugin.copyRequest,
  },
  sendDatabaseCopy: {
    method: "POST",
    path: "/plugin/database",
    summary: "Send that copy, or say why there is none.",
    body: plugin.databaseCopy,
    maxMegabytes: sync.MAX_SYNC_MEGABYTES,
    answer: plugin.copyAnswer,
  },
} as const satisfies Record<string, Route>;
