import { actions, ADMIN, api, command, form, page, PUBLIC, route, SIGNED_IN, STAFF } from "../rows";
import { GOODS_DEPOSIT } from "./api";

const match = 1;

/** The rows of players' actions that take the same input. */
const alike = (names, input) =>
  Object.fromEntries(names.map((name) => [name, [SIGNED_IN, command(input)]]));

/**
 * The rows of each module. While a module is off they all answer "not found". Each input must
 * therefore name something that exists once the module is on.
 */
export const MODULES = {
  bingo: [
    ...actions("components/modules/bingo/admin/actions.ts", {
      create: [ADMIN, command({ pool: "collection:nature", size: 2 })],
      order: [ADMIN, command({ match, round: 0, order: "pause" })],
      correct: [ADMIN, command({ match, kind: "pardoned", round: 1, team: 1, reason: "A test" })],
      act: [ADMIN, command({ match, act: "say", text: "A test" })],
      remove: [ADMIN, ({ other }) => command({ match, player: other.uuid })],
    }),
    ...actions("components/modules/bingo/actions.ts", { choose: [SIGNED_IN, command({ match })] }),
    page("/bingo", PUBLIC),
    page("/bingo/[id]", PUBLIC, { params: { id: match } }),
    page("/admin/bingo", ADMIN),
    api("GET /bingo/match"),
    api("POST /bingo/events"),
    api("POST /bingo/commands"),
  ],
  durability: [
    page("/admin/durability", ADMIN),
    route("GET /admin/durability/items", ADMIN),
    route("GET /admin/durability/summary", ADMIN),
    api("GET /durability"),
    api("POST /durability/items"),
    api("POST /durability/reports"),
    ...actions("components/modules/durability/admin/actions.ts", {
      adoptEdit: [ADMIN, form({ id: 1, seen: "" })],
      overwriteEdit: [ADMIN, form({ id: 1, seen: "" })],
      sendRulesAgain: [ADMIN, form({ id: 1 })],
      forgetItems: [ADMIN, form({ id: 1 })],
    }),
  ],
  goods: [
    ...["", "/auctions", "/orders", "/orders/new", "/prices"].map((path) =>
      page(`/market/goods${path}`, PUBLIC),
    ),
    page("/vault/goods", SIGNED_IN),
    ...actions("components/modules/goods/actions.ts", {
      claim: [SIGNED_IN, command({ asset: "goods:wheat", amount: 1 })],
      claimAll: [SIGNED_IN, command({})],
    }),
    page("/admin/goods", ADMIN),
    page("/staff/goods", STAFF),
    api("POST /players/[uuid]/goods"),
    api("POST /players/[uuid]/goods/checks"),
    api("POST /players/[uuid]/goods/claims"),
    api("POST /goods/deliveries"),
    api("POST /goods/status"),
    api("GET /goods/items/[id]", { params: { id: "wheat" } }),
    ...actions("components/modules/goods/staff/actions.ts", {
      // The table's staff member has no rights.
      decide: [ADMIN, command({ ids: [GOODS_DEPOSIT], decision: "keep", reason: "A test" })],
      setGroup: [ADMIN, command({ id: 1, group: "default" })],
    }),
  ],
  skyblock: [
    page("/skyblock/map", PUBLIC),
    page("/skyblock/season", PUBLIC),
    route("GET /skyblock/pictures/[file]", PUBLIC, { params: { file: "starter_small.webp" } }),
    page("/admin/skyblock", ADMIN),
    page("/staff/skyblock", STAFF),
    ...actions("components/modules/skyblock/admin/actions.ts", {
      host: [ADMIN, command({ id: 1, reason: "A test" })],
    }),
    // The table's staff member has no rights.
    ...actions("components/modules/skyblock/staff/actions.ts", {
      move: [ADMIN, ({ other }) => command({ player: other.uuid, faction: "amber", fate: "none" })],
      rescan: [ADMIN, command({ island: 1 })],
      rebuild: [ADMIN, command({ island: 1 })],
      unname: [ADMIN, command({ island: 1 })],
      remove: [ADMIN, command({ island: 1 })],
      restore: [ADMIN, command({ island: 1, owner: "Other" })],
      startWar: [ADMIN, command({})],
      endWar: [ADMIN, command({ war: 1 })],
      clear: [ADMIN, command({ island: 1, confirmation: "" })],
    }),
    ...["", "/blocks", "/factions", "/islands/[id]", "/bridges/[id]"].map((path) =>
      page(`/skyblock${path}`, PUBLIC),
    ),
    page("/skyblock/factions/[faction]", PUBLIC, { params: { faction: "azure" } }),
    api("GET /skyblock/milestones"),
    ...actions("components/modules/skyblock/milestones/actions.ts", alike(["reap"], {})),
    page("/skyblock/rankings", PUBLIC),
    api("GET /skyblock/rankings"),
    page("/skyblock/quests", PUBLIC),
    page("/skyblock/manage", SIGNED_IN),
    ...actions("components/modules/skyblock/actions.ts", {
      choose: [SIGNED_IN, command({ faction: "amber" })],
      ...alike(["create", "goHome", "leaveSky", "accept", "decline", "leave"], {}),
      ...alike(["configure", "setBorder", "showQuests", "rescan"], {}),
      ...alike(["invite", "uninvite", "kick", "handOver", "ban", "unban"], { player: "Nobody" }),
      claimQuest: [SIGNED_IN, command({})],
      setRole: [SIGNED_IN, command({ player: "Nobody", role: "MEMBER" })],
      ...alike(["visit", "erase", "open"], { island: 1 }),
      ...alike(["validate", "cancel", "reopen"], { bridge: 1 }),
    }),
    page("/skyblock/wallet", SIGNED_IN),
    ...actions("components/modules/skyblock/wallet/actions.ts", {
      pay: [SIGNED_IN, command({ player: "Nobody", amount: 1 })],
      empty: [SIGNED_IN, command({})],
    }),
    route("GET /admin/skyblock/editor", ADMIN),
    route("POST /admin/skyblock/preview", ADMIN, { body: { before: "", after: "" } }),
    api("POST /skyblock/war/open"),
    api("POST /skyblock/war/close"),
    api("GET /skyblock/state"),
    api("POST /skyblock/status"),
    api("POST /skyblock/reports"),
    api("POST /skyblock/scans"),
    api("POST /skyblock/activity"),
    api("POST /skyblock/capabilities"),
    api("POST /skyblock/events"),
    api("POST /skyblock/display"),
    api("POST /skyblock/actions"),
  ],
};
