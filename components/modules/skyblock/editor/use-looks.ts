import { useLocale, useTranslations } from "next-intl";
import { useMemo } from "react";
import { bareName, KNOWN_BLOCKS } from "@/lib/modules/skyblock/blocks/families";
import { itemOf } from "@/lib/modules/skyblock/blocks/item-of";
import { isUsualPack, packFor } from "@/lib/modules/skyblock/config/packs";
import { USUAL_PACK } from "@/lib/modules/skyblock/config/rewards";
import { fullId } from "@/lib/modules/skyblock/drops/ids";
import { itemChoices, mobName, unstyled, useEditor, VANILLA_MOBS } from "@/module-kit/editor";
import { canonicalMob } from "@/module-kit/files";
import { itemAddress } from "@/module-kit/shared";
import { backAddress } from "@/module-kit/ui";
import type { Names } from "./value-keys";

/** How an id is shown. `value` is its shortest spelling, which is the one that the forms write. */
export interface Look {
  value: string;
  name: string;
  picture: string;
  detail?: string;
}

export type Kind = "item" | "block" | "mob" | "pack";
export type Looks = Record<Kind, { of: (written: string) => Look; all: () => Look[] }>;

/** The names and pictures of what the file can name, and the choices for the pickers. */
export function useLooks(names: Names): Looks {
  const t = useTranslations("skyblock.editor.list");
  const locale = useLocale();
  const { catalog } = useEditor();
  return useMemo(() => {
    function item(written: string, pictured = (id: string) => id): Look {
      const value = bareName(fullId(written));
      return { value, name: names.get(value) ?? value, picture: itemAddress(pictured(value)) };
    }
    function mob(written: string): Look {
      const value = canonicalMob(written);
      const picture = itemAddress(names.has(`${value}_spawn_egg`) ? `${value}_spawn_egg` : "bone");
      return { value, name: mobName(value, locale), picture };
    }
    function pack(written: string): Look {
      const [found, picture] = [catalog && packFor(catalog, written), backAddress(null)];
      const name = found ? unstyled(found.name) : written;
      if (!isUsualPack(written))
        return { value: found?.id ?? written, name, picture, detail: t("pack") };
      const detail = found ? t("usualIs", { name }) : t("noPack");
      return { value: USUAL_PACK, name: t("usualPack"), picture, detail };
    }
    const among = (ids: () => readonly string[], of: (written: string) => Look) => ({
      of,
      all: () => ids().map((id) => of(id)),
    });
    return {
      item: among(() => itemChoices().map(({ value }) => value), item),
      block: among(
        () => KNOWN_BLOCKS,
        (written) => item(written, itemOf),
      ),
      mob: among(() => VANILLA_MOBS, mob),
      pack: among(() => [USUAL_PACK, ...(catalog?.packs.keys() ?? [])], pack),
    };
  }, [names, locale, catalog, t]);
}
