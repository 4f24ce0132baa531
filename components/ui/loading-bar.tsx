import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";

/** A page that comes sooner shows no bar, and does not wait for one to be drawn. */
const DELAY_MS = 100;

/** Only rendered in the browser, while a navigation is under way. */
export function LoadingBar() {
  const t = useTranslations("common");
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setDue, DELAY_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isDue) return null;
  return createPortal(
    <span role="progressbar" aria-label={t("loading")} className="loading-bar" />,
    document.body,
  );
}
