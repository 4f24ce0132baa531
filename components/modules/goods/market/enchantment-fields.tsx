import { enchantmentFacts, enchantmentName, ENCHANTMENTS, romanNumeral } from "@/module-kit/items";
import { pageContext } from "@/module-kit/pages";
import { Select } from "@/module-kit/ui";

interface Props {
  enchantment?: string | undefined;
  level?: number | undefined;
}

/** The level is offered once an enchantment that has several is chosen. */
export async function EnchantmentFields({ enchantment, level }: Props) {
  const { t, locale } = await pageContext();
  // A link may name an enchantment from a data pack, whose levels are not known.
  const ids = new Set([...ENCHANTMENTS.map(({ id }) => id), ...(enchantment ? [enchantment] : [])]);
  const highest = enchantment ? (enchantmentFacts(enchantment)?.maxLevel ?? 1) : 1;
  const usual = Array.from({ length: highest - 1 }, (_, index) => index + 2);
  const levels = [...new Set([...usual, ...(enchantment && level && level > 1 ? [level] : [])])];
  return (
    <>
      <Select
        name="enchantment"
        label={t("goods.pages.enchantment")}
        defaultValue={enchantment}
        options={[
          ["", t("goods.pages.anyEnchantment")],
          ...[...ids]
            .map((id) => [id, enchantmentName(id, locale)] as const)
            .sort(([, a], [, b]) => a.localeCompare(b, locale)),
        ]}
      />
      {levels.length > 0 && (
        <Select
          key={enchantment}
          name="level"
          label={t("goods.pages.level")}
          defaultValue={level}
          options={[
            ["", t("goods.pages.anyLevel")],
            ...levels.map(
              (one) =>
                [String(one), t("goods.pages.atLeast", { level: romanNumeral(one) })] as const,
            ),
          ]}
        />
      )}
    </>
  );
}
