import { installedModules, installModules, switchModule } from "@/lib/core/module-api/switches";
import { MODULES } from "@/lib/modules";
import { OPERATOR } from "@/lib/platform/base/actor";

async function setSwitch(world, id, isOn) {
  if (installedModules(world.db).length === 0) await installModules(world.db, MODULES);
  await switchModule(world, OPERATOR, id, isOn);
}

export const turnOn = (world, id) => setSwitch(world, id, true);
export const turnOff = (world, id) => setSwitch(world, id, false);
