import { sendAnnouncement } from "@/lib/admin/outreach/announcements";
import { startGiveaway } from "@/lib/admin/outreach/giveaways";
import { handOutGiveaways } from "@/lib/admin/outreach/hand-out";
import { OPERATOR } from "@/lib/platform/base/actor";
import { once, type Stage } from "./stage";

/** Leaves an announcement and a gift in every inbox. The banner is left for the visitor to try. */
export async function greetEveryone({ context }: Stage): Promise<void> {
  await sendAnnouncement(context, once(OPERATOR), {
    texts: {
      en: "The auction house is open! Put your spare holos under the hammer.",
      fr: "La salle des ventes est ouverte\u00a0! Mettez vos holos en double aux enchères.",
    },
    link: "/market/auctions",
    channels: ["inbox"],
  });
  await startGiveaway(context, once(OPERATOR), {
    texts: {
      en: "The server is one year old. Thank you for playing with us!",
      fr: "Le serveur a un an. Merci de jouer avec nous\u00a0!",
    },
    stacks: [{ asset: "dust", amount: 100 }],
  });
  await handOutGiveaways(context);
}
