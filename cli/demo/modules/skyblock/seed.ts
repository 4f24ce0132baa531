import { SKYBLOCK_FILE } from "@/lib/modules/skyblock/file";
import * as commands from "@/lib/modules/skyblock/islands/commands";
import { recordStatus } from "@/lib/modules/skyblock/link/status";
import { skyPlayers } from "@/lib/modules/skyblock/tables";
import { asPlayer, castMember, OPERATOR, type Until } from "@/module-kit/demo";
import { isModuleOn, listServers, publishModuleFile, type Site } from "@/module-kit/site";
import { reach, stagePast, stageSeasons } from "./past";
import { ageInDays, SETTLEMENTS, type Settlement } from "./settlers";

async function found(site: Site, { faction, members, name }: Settlement): Promise<void> {
  const owner = castMember(members[0]).uuid;
  await commands.chooseFaction(site, asPlayer(owner), owner, { faction });
  await commands.createIsland(site, asPlayer(owner), owner, {});
  if (name) await commands.changeSettings(site, asPlayer(owner), owner, { name });
  for (const [place, member] of members.slice(1).entries()) {
    const player = castMember(member).uuid;
    await commands.invitePlayer(site, asPlayer(owner), owner, { player });
    await commands.acceptInvitation(site, asPlayer(player), player, { faction });
    if (place === 0)
      await commands.setRole(site, asPlayer(owner), owner, { player, role: "CO_OWNER" });
  }
}

/** Makes the islands' records. The real bridge then builds them in the simulated world. */
export async function seedSkyblock(site: Site, until?: Until): Promise<void> {
  const { db } = site;
  if (!isModuleOn(db, "skyblock") || (await db.$count(skyPlayers)) > 0) return;
  const [server] = (await listServers(db)).servers;
  if (!server) return;
  await publishModuleFile(site, OPERATOR, {
    name: SKYBLOCK_FILE.name,
    edit: (text) => text || "nether: true\nsave_seconds: 5\nspared: nobody\nranking_minutes: 1\n",
    note: "An open Nether, and quicker scans and rankings, since a simulated save costs nothing",
  });
  await stageSeasons(site);
  await recordStatus(site, { kind: "server", id: server.id }, { readiness: "ready" });
  for (const [index, settlement] of SETTLEMENTS.entries())
    await found(await reach(site, ageInDays(index), until), settlement);
  await stagePast(site, until);
}
