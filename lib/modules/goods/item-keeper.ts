import { lockDealers, type Db, type ItemKeeper } from "@/module-kit/site";
import { claimStacks } from "./custody/claim";
import { registerMaterials } from "./custody/register-materials";
import { groupOf } from "./custody/servers";
import { obstacleOfServer, waitingClaims } from "./custody/waiting";
import { DEFAULT_GROUP } from "./limits";
import { newestInVault } from "./menu/claim-what-fits";
import { MAX_MATERIALS_LENGTH, type TaskTerms } from "./menu/steps";
import { shortId } from "./stack/ids";

async function goodsOfGroup(db: Db, player: string, group: string) {
  return (await newestInVault(db, player)).filter((one) => one.group === group);
}

/** The bridge sends them back in a step, whose length is limited. What is left out stays in the vault. */
function asManyAsFit(materials: Readonly<Record<string, number>>): Record<string, number> {
  const named = Object.entries(materials).map(([id, count]) => [shortId(id), count] as const);
  while (JSON.stringify(named).length > MAX_MATERIALS_LENGTH) named.pop();
  return Object.fromEntries(named);
}

/** Lets other modules pay the game's items into the vault of goods. */
export const ITEM_KEEPER: ItemKeeper = {
  page: "/vault/goods",
  adminPage: "/admin/goods",
  register: registerMaterials,
  obstacle: obstacleOfServer,

  async contents(db, server, player) {
    const group = server === null ? DEFAULT_GROUP : await groupOf(db, server);
    const goods = await goodsOfGroup(db, player, group);
    const claims = await waitingClaims(db, player);
    return {
      stacks: goods.map(({ asset, amount }) => ({ asset, amount })),
      underWay: claims.filter((claim) => claim.group === group).length,
    };
  },

  async send(turn, server) {
    const { tx, player } = turn;
    await lockDealers(tx, player);
    const goods = await goodsOfGroup(tx, player, await groupOf(tx, server));
    const { claimed, left } = await claimStacks(turn, goods);
    return { sent: claimed, left };
  },

  task(server, materials) {
    const terms: TaskTerms<"claim"> = { server, materials: materials && asManyAsFit(materials) };
    return { name: "goods.claim", terms };
  },
};
