import messages from "../messages/en.json";
import type { AttributeLook, StackLook } from "../stack/look";
import { readable, type Line, type Words } from "./line";

const NAMED = messages.goods.tooltip.attributes;

const isNamed = (id: string): id is keyof typeof NAMED => Object.hasOwn(NAMED, id);

const nameOf = (id: string, { t }: Words): string =>
  isNamed(id) ? t(`goods.tooltip.attributes.${id}`) : readable(id);

function lineOf({ id, amount, operation, slot }: AttributeLook, words: Words): Line {
  const { t, locale } = words;
  const figure = new Intl.NumberFormat(locale, {
    style: operation === "add_value" ? "decimal" : "percent",
    signDisplay: "always",
    maximumSignificantDigits: 4,
  }).format(amount);
  return {
    text: t("goods.tooltip.attribute", { figure, name: nameOf(id, words), slot }),
    tone: amount < 0 ? "bad" : "good",
  };
}

/** Only the attributes that differ from the material's own are known. */
export function attributeLines({ attributes }: StackLook, words: Words): Line[] {
  if (attributes?.length === 0)
    return [{ text: words.t("goods.tooltip.noAttributes"), tone: "bad" }];
  return (attributes ?? []).map((attribute) => lineOf(attribute, words));
}
