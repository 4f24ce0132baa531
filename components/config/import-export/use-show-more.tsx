import { useTranslations } from "next-intl";
import { useState } from "react";

/** The start of a long list, and the button that lengthens it. */
export function useShowMore<T>(items: readonly T[], first: number) {
  const t = useTranslations("transfer");
  const [count, setCount] = useState(first);
  const more = items.length > count && (
    <button
      type="button"
      className="button justify-self-center"
      onClick={() => setCount(count * 2)}
    >
      {t("more", { count: items.length - count })}
    </button>
  );
  return { shown: items.slice(0, count), more };
}
