"use client";

import { CircleCheck, LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import { createContext, use, useState, type ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { ConnectSteps } from "./connect-steps";

interface NewKey {
  id: number;
  name: string;
  key: string;
  madeAtMs: number;
}

const ShowKey = createContext<(made: NewKey) => void>(() => {});

export const useShowKey = () => use(ShowKey);

interface Props {
  siteUrl: string;
  /** Each server's last contact, by id. */
  seenAtMs: Record<number, number>;
  children: ReactNode;
}

/**
 * Shows a new key in a dialog. The key is held in state above the page's content, so that
 * refreshing the server data cannot clear it.
 */
export function KeyDialogHost({ siteUrl, seenAtMs, children }: Props) {
  const t = useTranslations("serverForms.connect");
  const [made, setMade] = useState<NewKey | null>(null);
  const close = () => setMade(null);
  const hasCalled = made && (seenAtMs[made.id] ?? 0) > made.madeAtMs;
  return (
    <ShowKey value={setMade}>
      {children}
      {made && (
        <Dialog wide keptOpen label={t("title", { name: made.name })} onClose={close}>
          <div className="grid grid-cols-1 gap-4">
            <h2 className="pr-8 font-sans text-xl font-extrabold wrap-anywhere">
              {t("title", { name: made.name })}
            </h2>
            <ConnectSteps server={made} siteUrl={siteUrl} />
            <div className="flex flex-wrap items-center justify-between gap-3 border-t border-seam pt-4">
              <p role="status" className="flex items-center gap-2 text-sm font-bold">
                {hasCalled ? (
                  <CircleCheck size={18} className="shrink-0 text-good" />
                ) : (
                  <LoaderCircle
                    size={18}
                    className="shrink-0 text-accent motion-safe:animate-spin"
                  />
                )}
                {t(hasCalled ? "connected" : "waiting")}
              </p>
              <button
                type="button"
                className={`button ${hasCalled ? "button-primary" : ""}`}
                onClick={close}
              >
                {t("done")}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </ShowKey>
  );
}
