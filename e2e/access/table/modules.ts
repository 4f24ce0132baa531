import { actions, ADMIN, api, command, form, page, PUBLIC, route, SIGNED_IN } from "../rows";

const match = 1;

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
};
