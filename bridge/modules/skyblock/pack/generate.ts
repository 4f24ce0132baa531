import { assembleDataPack, type PackName } from "@/module-kit/bridge";
import { BORDER } from "./border";
import { DIMENSION_FILES } from "./dimensions";
import { SHOW_DISPLAY } from "./display";
import { enforcement } from "./enforce";
import { JUDGE } from "./judge";
import { METER } from "./meter";
import { NAMESPACE } from "./names";
import { RAID } from "./raid";
import { SEND_BACK } from "./send-back";
import { TICK } from "./tick";

export const PACK: PackName = {
  namespace: NAMESPACE,
  description: "Classeur: SkyBlock's dimensions and protection",
  stampHolder: "#sky_pack",
};

/**
 * The pack holds no setting and no island, so only a new version of the game or of the bridge needs
 * a reload. Undefined if the version is later than any that the bridge knows.
 */
export const generateSkyPack = (version: string) =>
  assembleDataPack(PACK, version, [
    ...DIMENSION_FILES,
    ...TICK,
    ...JUDGE,
    ...enforcement(version),
    ...SEND_BACK,
    ...RAID,
    ...BORDER,
    ...SHOW_DISPLAY,
    ...METER,
  ]);
