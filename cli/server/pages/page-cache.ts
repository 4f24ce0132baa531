import type { IncomingMessage } from "node:http";
import { liveCatalog } from "@/lib/content/config/versions";
import { currentBanner } from "@/lib/core/announcements/current";
import { ANY_PLAYER, NO_NOTICES, type Reading } from "@/lib/core/auth/page-drafts";
import { activeModules } from "@/lib/core/module-api/switches";
import { mayBrowse } from "@/lib/core/players/visibility";
import { addMs } from "@/lib/platform/base/time";
import { siteMode } from "@/lib/platform/db/site-mode";
import type { Site } from "@/lib/platform/site/site";
import type { Caching } from "./cached-routes";
import type { Renderer } from "./capture";
import { draftPage, type DraftedPage } from "./drafted-page";
import { isCacheable, isStillTrue, lookUp, stampOf, type Lookup } from "./freshness";
import { Queue } from "./queue";
import { sessionTokenIn } from "./request-headers";
import { Shelf, type Copy } from "./shelf";
import { spareRenders } from "./spare-renders";
import { variantOf } from "./variant";

/** How long a shared copy stays on the shelf. If it is asked for again by then, its page is busy. */
const BUSY_MS = 3000;

interface Wanted {
  key: string;
  url: string;
  variant: IncomingMessage["headers"];
  caching: Caching;
  lookup: Lookup | undefined;
  arrivedMs: number;
  /** Whether the queue of renders had room for this page when it arrived. */
  isAdmitted: boolean;
}

export interface Found {
  page: DraftedPage;
  reading: Reading;
  isHit: boolean;
}

/** Finds a page among the copies that this instance keeps, or renders it and keeps it. */
export class PageCache {
  readonly shelf = new Shelf();
  /** Many people wait for a busy shared page that has grown old, so it does not queue with the rest. */
  private readonly renewals = new Queue(() => 1);
  private readonly takeSpareRender = spareRenders();

  constructor(
    private readonly site: Site,
    private readonly render: Renderer,
    private readonly renders: Queue,
    private readonly lookups: Queue,
  ) {
    // After an outage, the database may be a restored one, whose transactions are numbered anew.
    site.live.subscribe({
      onSignal: ({ everything }) => everything && this.shelf.clear(),
      onClose: () => this.shelf.clear(),
    });
  }

  /** Returns undefined if this request must be rendered without the cache. */
  async find({ url = "", headers }: IncomingMessage, caching: Caching): Promise<Found | undefined> {
    const { site, shelf } = this;
    const [arrivedMs, now] = [performance.now(), site.now()];
    const isShared = caching.kind === "shared";
    const catalog = await liveCatalog(site.db, now);
    const banner = await currentBanner(site);
    shelf.baseOn(catalog, activeModules(site.db), banner?.id);

    const token = await sessionTokenIn(site, headers);
    const variant = variantOf(headers, !isShared, banner?.id);
    const visitorsKey = JSON.stringify([url, variant]);
    const ownKey = token ? `${visitorsKey}${isShared ? ANY_PLAYER : token}` : visitorsKey;
    // A page that has no copy needs a render, so it is refused or admitted before any query is made.
    const hasNoCopy = !shelf.get(ownKey);
    if (hasNoCopy) this.renders.requireRoom();

    // A visitor has no things of their own, so a shared page needs no query at all.
    const lookup =
      isShared && !token
        ? undefined
        : await this.lookups.run(() => lookUp(site, catalog, token, caching));
    const { viewer = null, revision } = lookup ?? {};
    if (!mayBrowse(catalog, viewer) || (lookup && !isCacheable(caching, lookup))) return undefined;

    const key = viewer ? ownKey : visitorsKey;
    const wanted = { key, url, variant, caching, lookup, arrivedMs, isAdmitted: hasNoCopy };
    const { copy, isHit } = this.copyFor(wanted);
    const page = await copy.page;
    const reading = {
      player: viewer?.player ?? null,
      notices: revision?.notices ?? NO_NOTICES,
      asOf: isShared ? addMs(now, Math.min(0, copy.startedMs - arrivedMs)) : now,
    };
    return page && { page, reading, isHit };
  }

  /** The copy on the shelf if it is still true, or else a new one, which takes its place. */
  private copyFor(wanted: Wanted): { copy: Copy; isHit: boolean } {
    const { key, caching, lookup, arrivedMs } = wanted;
    const kept = this.shelf.get(key);
    const isShared = caching.kind === "shared";
    if (
      kept &&
      isStillTrue(kept, caching, lookup, arrivedMs) &&
      !(isShared && this.takeSpareRender())
    )
      return { copy: kept, isHit: true };

    const queue = kept && isShared ? this.renewals : this.renders;
    const draft = () => this.draft(wanted);
    const copy = {
      horizon: lookup?.revision.horizon ?? 0,
      stamp: stampOf(caching, lookup),
      startedMs: performance.now(),
      page: wanted.isAdmitted ? queue.runAdmitted(draft) : queue.run(draft),
    };
    this.shelf.put(key, copy, isShared ? BUSY_MS : undefined);
    return { copy, isHit: false };
  }

  private async draft({ url, variant, caching, lookup }: Wanted) {
    if (!lookup && (await siteMode(this.site.db)) === "mirror") return undefined;
    const viewer = lookup?.viewer ?? null;
    return draftPage(
      this.render,
      url,
      variant,
      caching.kind === "shared" || !lookup
        ? { viewer: viewer && ANY_PLAYER, notices: NO_NOTICES }
        : { viewer, notices: lookup.revision.notices },
    );
  }
}
