import { assembleDataPack, functionOf, type PackName } from "@/module-kit/bridge";
import { FUNCTIONS, NAMESPACE } from "./functions";

export const PACK: PackName = {
  namespace: NAMESPACE,
  description: "Classeur: moves items to and from the site",
  stampHolder: "#goods_pack",
};

/** Undefined if the version is later than any that the bridge knows. */
export const generateGoodsPack = (version: string) =>
  assembleDataPack(
    PACK,
    version,
    FUNCTIONS.map(({ id, lines }) => functionOf(id, lines)),
  );
