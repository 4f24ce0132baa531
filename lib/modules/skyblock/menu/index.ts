import { menuSteps, type ModuleMenu } from "@/module-kit/site";
import * as bans from "./bans";
import * as box from "./box";
import { bridgeMessages } from "./bridge-messages";
import * as bridges from "./bridges";
import * as factions from "./factions";
import { hud } from "./hud";
import * as invitations from "./invitations";
import * as level from "./level";
import * as main from "./main";
import * as members from "./members";
import * as milestones from "./milestones";
import { wordNotice } from "./notices";
import * as payments from "./payments";
import * as quests from "./quests";
import * as rankings from "./rankings";
import { wordingRefusals } from "./refusals";
import { toMain } from "./screens";
import * as seasons from "./seasons";
import * as settings from "./settings";
import { STEPS } from "./steps";
import * as travel from "./travel";
import * as wallet from "./wallet";

const steps = menuSteps(STEPS, {
  main: { show: main.main },
  island: { show: main.island },
  world: { show: main.world },
  create: { show: main.create },

  factions: { show: factions.factions },
  faction: { show: factions.faction },
  factionMembers: { show: factions.factionMembers },
  weighFaction: { show: factions.weighFaction },
  chooseFaction: { show: factions.chooseFaction },

  season: { show: seasons.season },
  products: { show: seasons.products },
  nextSeason: { show: seasons.next },
  pastSeasons: { show: seasons.history },
  pastSeason: { show: seasons.past },
  milestones: { show: milestones.milestones },
  milestone: { show: milestones.milestone },
  claimMilestone: { show: milestones.claimMilestone },
  rankings: { show: rankings.rankings },
  ranking: { show: rankings.ranking },

  travel: { show: travel.travel },
  home: { show: travel.home },
  leaveSky: { show: travel.leaveSky },
  visits: { show: travel.visits },
  hosts: { show: travel.hosts },
  visit: { show: travel.visitIsland },
  visitTyped: { show: travel.visitTyped },

  quests: { show: quests.quests },
  quest: { show: quests.quest },
  claimQuest: { show: quests.claimQuest },

  level: { show: level.level },
  blocks: { show: level.blocks },
  scan: { show: level.scan },

  members: { show: members.members },
  member: { show: members.member },
  setRole: { show: members.setRole },
  weighKick: { show: members.weighKick },
  kick: { show: members.kick },
  weighHandOver: { show: members.weighHandOver },
  handOver: { show: members.handOver },
  weighLeaving: { show: members.weighLeaving },
  leave: { show: members.leave },

  guests: { show: invitations.guests },
  invite: { show: invitations.invite },
  cancelInvitation: { show: invitations.cancelInvitation },
  invitation: { show: invitations.invitation },
  accept: { show: invitations.accept },
  decline: { show: invitations.decline },

  bans: { show: bans.bans },
  strangers: { show: bans.strangers },
  ban: { show: bans.ban },
  unban: { show: bans.unban },

  settings: { show: settings.settings },
  change: { show: settings.change },
  showBorder: { show: settings.showBorder },
  toggleBorder: { show: settings.toggleBorder },
  hud: { show: hud },
  delete: { show: settings.deletion },

  wallet: { show: wallet.wallet },
  history: { show: wallet.history },
  payTyped: { show: payments.payTyped },
  payees: { show: payments.payees },
  weighPayment: { show: payments.weighPayment },
  pay: { show: payments.pay },
  box: { show: box.box },
  emptyBox: { show: box.emptyBox },

  bridges: { show: bridges.bridges },
  anchors: { show: bridges.anchors },
  weighSite: { show: bridges.weighSite },
  openSite: { show: bridges.openSite },
  bridge: { show: bridges.bridge },
  validate: { show: bridges.validate },
  weighReopening: { show: bridges.weighReopening },
  reopenSite: { show: bridges.reopenSite },
  weighCancelling: { show: bridges.weighCancelling },
  cancelSite: { show: bridges.cancelSite },
});

export const menu: ModuleMenu = {
  // Nobody may be stranded on an island, and an impostor could take one apart by hand anyway.
  needsNoVault: true,
  buttons: (visit, place) => (place === "home" ? [toMain(visit)] : []),
  steps: wordingRefusals(steps),
  wordNotice,
  bridgeMessages,
};
