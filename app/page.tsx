import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { CollectionShelf } from "@/components/home/collection-shelf";
import { Dashboard } from "@/components/home/dashboard";
import { Hero } from "@/components/home/hero";
import { HowToPlay } from "@/components/home/how-to-play";
import { Feats, RarePulls } from "@/components/home/news-feed";
import { PastEvents } from "@/components/home/past-events";
import { RunningEvents } from "@/components/home/running-events";
import { previewMetadata } from "@/components/previews/preview-metadata";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { mayBrowse } from "@/lib/core/players/visibility";

export async function generateMetadata(): Promise<Metadata> {
  const { t, catalog } = await pageContext();
  const title = catalog.settings.web.name;
  return previewMetadata({ title, description: t("shell.tagline"), path: "" });
}

export default async function HomePage() {
  const [viewer, { catalog }, mirrors] = await Promise.all([
    currentViewer(),
    pageContext(),
    isMirror(),
  ]);
  const { web } = catalog.settings;
  const news = mayBrowse(catalog, viewer) && (
    <>
      <RarePulls />
      <Feats />
    </>
  );
  if (viewer?.player && mirrors) redirect("/binder");
  if (viewer?.player) {
    return (
      <>
        <Dashboard player={viewer.player} />
        {news}
      </>
    );
  }
  return (
    <>
      <Hero catalog={catalog} isMirror={mirrors} isSignedIn={viewer !== null} />
      <RunningEvents />
      <CollectionShelf catalog={catalog} isMirror={mirrors} />
      <PastEvents />
      <HowToPlay address={web.server_address} isMirror={mirrors} />
      {news}
    </>
  );
}
