import { expect, test } from "vitest";
import { concernsOf } from "./concerns";

const NOW = new Date("2026-07-15T12:00:00Z");
const minutesAgo = (minutes) => new Date(NOW.getTime() - minutes * 60_000);

const server = ({ status = {}, seenAt = NOW, ...rest } = {}) => ({
  ...{ id: 1, name: "Survival", revokedAt: null, standing: "applied" },
  ...{ contact: { seenAt, status }, ...rest },
});
const backups = (more) => ({
  backups: { everyMinutes: 60, last: { at: minutesAgo(70) }, failure: null, ...more },
});
const one = (...terms) => ({ servers: [server(...terms)] });
const WELL = {
  ...{ ...one(), ...backups(), flags: 0, isDiscordDown: false },
  undecided: { deliveries: 0, deposits: 0 },
};
const CARD = "/admin/servers#server-1";
const failedChecks = [{ id: "give" }];

test.each([
  ["all is well", {}, {}],
  ["there is no server", { servers: [] }, { setUp: "/admin/servers" }],
  ["no server has called", one({ contact: null }), { setUp: "/admin/servers" }],
  [
    "a second server has not called, and a third is revoked",
    {
      servers: [
        server({ contact: null }),
        server(),
        server({ revokedAt: NOW, seenAt: minutesAgo(9) }),
      ],
    },
    { "server.never": CARD },
  ],
  [
    "a server is silent",
    one({ seenAt: minutesAgo(2), standing: "behind", status: { failedChecks } }),
    { "server.silent": CARD },
  ],
  ["a check fails", one({ status: { failedChecks } }), { "server.checks": CARD }],
  [
    "the game is out of reach",
    one({ status: { failedChecks, trouble: { code: "rcon_unreachable" } } }),
    { "server.troubled": CARD },
  ],
  [
    "a data pack is old",
    one({ status: { dataPack: { code: "outdated" } } }),
    { "server.dataPack": CARD },
  ],
  ["a config is old", one({ standing: "waiting" }), { "server.behind": CARD }],
  ["a server takes no config", one({ standing: "behind", status: { fileAccess: "none" } }), {}],
  ["a config is refused", one({ standing: "refused" }), { "server.refused": CARD }],
  [
    "a config is edited",
    one({ standing: "edited" }),
    { "server.edited": "/admin/servers/1/edits" },
  ],
  [
    "a backup is late",
    backups({ last: { at: minutesAgo(121) } }),
    { "backups.old": "/admin/team#backups" },
  ],
  ["backups are off", backups({ everyMinutes: 0, last: { at: minutesAgo(999) } }), {}],
  [
    "much is wrong, most urgent first",
    {
      ...{ ...one({ standing: "behind" }), ...backups({ failure: { at: NOW } }) },
      ...{ undecided: { deliveries: 2, deposits: 1 }, flags: 3, isDiscordDown: true },
    },
    {
      "backups.failed": "/admin/team#backups",
      deliveries: "/staff/deliveries",
      deposits: "/staff/deliveries",
      flags: "/staff/flags",
      discord: "/admin/discord",
      "server.behind": CARD,
    },
  ],
])("what needs attention when %s", (_, state, expected) => {
  const concerns = concernsOf({ ...WELL, ...state }, NOW);
  expect(concerns.map(({ about, href }) => [about, href])).toEqual(Object.entries(expected));
});
