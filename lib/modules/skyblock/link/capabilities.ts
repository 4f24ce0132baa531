import { isDeepStrictEqual } from "node:util";
import { addMs, parseInput } from "@/module-kit/shared";
import { refreshServerPages, type Actor, type Context } from "@/module-kit/site";
import { recordTakeovers } from "../activity/takeovers";
import { CAPABILITIES } from "../protocol";
import { markChanged } from "../store/changes";
import { skyWorld } from "../tables";
import { asHost } from "./host";
import { CAPABILITY_SECONDS, PLUGIN_ROUTES } from "./plugin-routes";

export async function declareCapabilities(context: Context, actor: Actor, input: unknown) {
  const declared = parseInput(PLUGIN_ROUTES.declareSkyblockCapabilities.body, input).capabilities;
  const capabilities = CAPABILITIES.filter((one) => declared.includes(one));
  return asHost(context, actor, async ({ tx, now }, sky) => {
    const capabilitiesUntil = addMs(now, CAPABILITY_SECONDS * 1000);
    await tx.update(skyWorld).set({ capabilities, capabilitiesUntil });
    await recordTakeovers({ tx, now }, capabilities, capabilitiesUntil);
    if (!isDeepStrictEqual(capabilities, sky.capabilities)) {
      await markChanged(tx);
      await refreshServerPages(tx);
    }
    return { capabilities, expiresAt: capabilitiesUntil.toISOString() };
  });
}
