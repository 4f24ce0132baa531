import { randomUUID } from "node:crypto";
import { actions, ADMIN, ANYONE, command, form, NOBODY, SIGNED_IN, STAFF } from "../rows";

const cow = { asset: "card:nature_cow", amount: 1 };
const offer = { ...cow, price: 10, currency: "dust" };
const reason = "A test";
const mark = { cardKey: "tcg:card", holoKey: "" };
const MAPPING = { cards: { table: "cards", columns: { player: "uuid", card: "card" } } };
// These ids match nothing. A refusal such as "no such server" comes after the access check, so it
// also shows that the caller was let in.
const absent = { id: 999_999 };
const absentUuid = { id: randomUUID() };

export const ACTIONS = [
  ...actions("components/frame/actions.ts", {
    switchLanguage: [ANYONE, [new URLSearchParams({ locale: "en" })]],
  }),
  ...actions("components/demo/actions.ts", { playMove: [NOBODY, [{ move: "join" }]] }),
  ...actions("components/auth/actions.ts", {
    askForLink: [ANYONE, ({ own }) => form({ player: own.name })],
    signInByLink: [ANYONE, form({ token: "spent" })],
    enterCode: [ANYONE, form({ code: "K7QM-4XPD" })],
    signInByInvitation: [ANYONE, form({ token: "spent", name: "Eve", password: "long enough?" })],
    signInByPassword: [ANYONE, ({ own }) => form({ name: own.name, password: "not this one" })],
    signInToDemo: [NOBODY, form({ role: "admin" })],
    attachByLink: [STAFF, form({ token: "spent" })],
  }),

  ...actions("components/inbox/actions.ts", { markAllRead: [SIGNED_IN, command({ upTo: 1 })] }),
  ...actions("components/vault/actions.ts", {
    openFromVault: [SIGNED_IN, command({ asset: "pack:nature_pack", count: 1 })],
  }),
  ...actions("components/shop/actions.ts", {
    buy: [SIGNED_IN, command(offer)],
    finishSet: [SIGNED_IN, command({ collection: "nature", lines: [offer] })],
    recycle: [SIGNED_IN, command({ cards: [cow] })],
    lookUpRecyclables: [SIGNED_IN, [[cow.asset]]],
    lookUpDuplicates: [SIGNED_IN],
  }),
  ...actions("components/deliveries/actions.ts", {
    send: [SIGNED_IN, command(cow)],
    cancel: [SIGNED_IN, command(absentUuid)],
    move: [SIGNED_IN, command({ kind: "top_up", amount: 100 })],
  }),
  ...actions("components/auctions/actions.ts", {
    cancel: [SIGNED_IN, command(absent)],
    bid: [SIGNED_IN, command({ auction: absent.id, max: 10 })],
    buyAtOnce: [SIGNED_IN, command({ auction: absent.id, price: 10 })],
  }),
  ...actions("components/market/actions.ts", {
    list: [SIGNED_IN, command(offer)],
    unlist: [SIGNED_IN, command(absent)],
    buy: [SIGNED_IN, command({ listing: absent.id, price: 10, currency: "dust" })],
    auction: [SIGNED_IN, command({ ...cow, startPrice: 10, currency: "dust", seconds: 600 })],
    order: [SIGNED_IN, command(offer)],
    unorder: [SIGNED_IN, command(absent)],
    fill: [SIGNED_IN, command(offer)],
    transfer: [SIGNED_IN, ({ other }) => command({ to: other.name, amount: 1 })],
    wish: [SIGNED_IN, command({ asset: cow.asset, wished: true })],
  }),
  ...actions("components/progression/actions.ts", {
    choosePrivacy: [SIGNED_IN, command({ private: false })],
    chooseShowcase: [SIGNED_IN, command({ cards: [cow.asset] })],
    chooseTitle: [SIGNED_IN, command({ title: null })],
    noteRewardsShown: [SIGNED_IN, command({ ids: [1] })],
  }),
  ...actions("components/trades/actions.ts", {
    tradeCard: [SIGNED_IN, ({ hermit }) => command({ partner: hermit.name })],
    request: [SIGNED_IN, ({ hermit }) => command({ partner: hermit.name })],
    step: [SIGNED_IN, ({ own }) => command({ id: own.trade, step: "give", items: [cow] })],
  }),

  ...actions("components/staff/actions.ts", {
    takeDown: [STAFF, command({ ...absent, reason })],
    takeAuctionDown: [STAFF, command({ ...absent, reason })],
    freeze: [STAFF, ({ other }) => command({ player: other.uuid, frozen: false, reason })],
    decideDelivery: [STAFF, command({ ...absentUuid, decision: "cancel", reason })],
    decideDeposit: [STAFF, command({ ...absent, decision: "dismiss", reason })],
    addNote: [STAFF, ({ other }) => command({ player: other.uuid, text: reason })],
    removeNote: [STAFF, command(absent)],
    // The table's staff member has been given no right.
    take: [ADMIN, ({ other }) => command({ player: other.uuid, ...cow, amount: 1e9, reason })],
    grant: [ADMIN, ({ other }) => command({ player: other.uuid, ...cow, reason })],
    reverse: [ADMIN, ({ sale }) => command({ operation: sale, reason })],
  }),

  ...actions("components/console-commands/actions.ts", { resend: [ADMIN, command({})] }),
  ...actions("components/announcements/actions.ts", {
    announce: [ADMIN, command({ texts: { en: reason }, channels: ["game"] })],
    takeDown: [ADMIN, command(absent)],
    countPlayers: [ADMIN, command({})],
    startGift: [
      ADMIN,
      command({ texts: { en: reason }, stacks: [{ ...cow, asset: "card:absent" }] }),
    ],
    stopGift: [ADMIN, command(absent)],
  }),
  // No webhook is ever saved here, so that nothing is posted.
  ...actions("components/discord/actions.ts", {
    save: [ADMIN, command({ address: "not a webhook" })],
    remove: [ADMIN, command({})],
    sendTest: [ADMIN, command({})],
    switchKind: [ADMIN, command({ kind: "pull", isSent: true })],
  }),
  ...actions("components/module-switches/actions.ts", {
    setModule: [ADMIN, form({ id: "bingo", to: "on" })],
  }),
  ...actions("components/team/actions.ts", {
    inviteMember: [ADMIN, form({ name: "Newcomer", role: "admin" })],
    switchRight: [ADMIN, command({ ...absentUuid, right: "grant", allowed: true })],
    revokeMember: [ADMIN, form(absentUuid)],
    withdrawInvitation: [ADMIN, form(absentUuid)],
  }),
  ...actions("components/servers/actions.ts", {
    addServer: [ADMIN, command({ name: "lobby" })],
    replaceKey: [ADMIN, command(absent)],
    revokeKey: [ADMIN, command(absent)],
    removeServer: [ADMIN, command(absent)],
    setPushAddress: [ADMIN, command({ ...absent, address: "" })],
    tryConfigAgain: [ADMIN, command(absent)],
    overwriteEdits: [ADMIN, form({ id: 1, seen: "" })],
    adoptServerEdits: [ADMIN, form({ id: 1, seen: "", version: 1 })],
    sendOwnTestDrop: [ADMIN, command()],
  }),
  ...actions("components/plugin/actions.ts", {
    choose: [ADMIN, command("own")],
    connect: [ADMIN, command({ kind: "file", path: "absent.db" })],
    listTables: [ADMIN],
    preview: [ADMIN, command(MAPPING)],
    saveColumns: [ADMIN, command({ mapping: MAPPING, everyMinutes: 15 })],
    refreshMirrorNow: [ADMIN],
  }),
  ...actions("components/player-import/actions.ts", {
    saveMark: [ADMIN, [mark]],
    tryMark: [ADMIN, [{ mark, sample: "{}" }]],
  }),
];

/** These are tried last, since they detach the callers' characters and end their sessions. */
export const PARTING_ACTIONS = actions("components/account/actions.ts", {
  chooseGamePreferences: [SIGNED_IN, command({ notices: true })],
  changeOwnPassword: [STAFF, form({ password: "not this one", newPassword: "long enough?" })],
  detachOwnCharacter: [STAFF],
  leave: [SIGNED_IN, form({ everywhere: "1" })],
});
