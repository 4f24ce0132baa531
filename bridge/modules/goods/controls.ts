import { TASKS, writeStep, type TaskTerms } from "@/lib/modules/goods/menu/steps";
import { askSite, openMenu, showScreen, type Asker, type Controls } from "@/module-kit/bridge";
import { depositHeld } from "./deposit";
import { whyUnavailable } from "./session";
import { countFreeSlots } from "./talk/free-slots";
import { tellNews } from "./talk/news";

// A deposit may wait for the game's next save, and a player's other triggers must not wait with
// it. So none is awaited here. `depositHeld` never fails, and tells the player how it ends.

function deposit({ bridge, game, uuid }: Asker): Promise<void> {
  void depositHeld(bridge, game, uuid);
  return Promise.resolve();
}

function sell(asker: Asker, { sale, confirmed }: TaskTerms<"sell">): Promise<void> {
  const { bridge, game, uuid } = asker;
  /** Called once the site knows what the stack is, and before it leaves the hand. */
  async function approve({ asset, amount }: { asset: string; amount: number }): Promise<boolean> {
    if (confirmed) {
      const isSame = asset === confirmed.asset && amount === confirmed.amount;
      if (!isSame) await tellNews(bridge, uuid, { kind: "hand_changed" });
      return isSame;
    }
    const step = writeStep("weighPrice", { asset, amount, ...sale });
    const answer = await askSite(asker, { step });
    // The site hands the sale back if it has no objection.
    if (!answer.task) await showScreen(asker, answer);
    return Boolean(answer.task);
  }
  void depositHeld(bridge, game, uuid, sale, approve);
  return Promise.resolve();
}

/** Only what fits now is sent, so that a large vault does not pour into every slot that is freed. */
async function claim(asker: Asker, wanted: TaskTerms<"claim">): Promise<void> {
  const { bridge, game, uuid } = asker;
  const kind = whyUnavailable(bridge);
  if (kind) return tellNews(bridge, uuid, { kind });
  const freeSlots = await countFreeSlots(game, uuid);
  await openMenu(asker, { step: writeStep("send", { ...wanted, freeSlots }) });
}

export const controls: Controls = {
  triggers: { claim: (request) => claim(request, {}) },
  otherHand: {
    deposit,
    // The site knows the currency and who may sell. It answers with a refusal, or the task `sell`.
    sell: (request) => openMenu(request, { step: writeStep("offer", { typed: request.value }) }),
  },
  tasks: {
    deposit,
    sell: (asker, terms) => sell(asker, TASKS.sell.parse(terms)),
    claim: (asker, terms) => claim(asker, TASKS.claim.parse(terms)),
  },
};
