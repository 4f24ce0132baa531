import type { ComponentProps } from "react";
import { Messages } from "@/module-kit/pages";
import { MINUTE_MS } from "@/module-kit/shared";
import { FollowTopics, KeepFresh, Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { SkyFrame } from "../frame";
import { Note } from "./note";

type Props = ComponentProps<typeof SkyFrame> &
  ComponentProps<typeof FollowTopics> &
  ComponentProps<typeof KeepFresh>;

/** For a page that sums up many islands. Following them all would refresh it at every scan. */
export const EVERY_TEN_SECONDS = { topics: [], everyMs: 10_000 };

/** A live page in the frame, under a note if nothing can happen in the game. */
export async function SkyPage({ topics, everyMs = MINUTE_MS, children, ...frame }: Props) {
  const { t, outage, viewer } = await skyContext();
  return (
    <SkyFrame {...frame}>
      <FollowTopics topics={topics} />
      {/* No signal says that a server has fallen silent, or that a scan has grown old. */}
      <KeepFresh everyMs={everyMs} />
      {outage && (
        <Note tone="warning">
          <b>{t(`skyblock.pages.outage.${outage === "offline" ? "offlineTitle" : "title"}`)}</b>{" "}
          {t(`skyblock.pages.outage.${outage}`)}{" "}
          {viewer?.account?.role === "admin" && (
            <Link href="/admin/skyblock" className="link">
              {t("skyblock.pages.outage.admin")}
            </Link>
          )}
        </Note>
      )}
      <Messages only={[]} refusalsOf="skyblock">
        {children}
      </Messages>
    </SkyFrame>
  );
}
