import type { SiteLink } from "@/lib/content/catalog/schema/branding";

/** The owner's links, for a parent to lay out. app/styles/frame-icons.css chooses their icons. */
export function SiteLinks({ links, className = "" }: { links: SiteLink[]; className?: string }) {
  return links.map(({ label, url }, index) => (
    <a key={index} href={url} target="_blank" rel="noopener" className={`site-link ${className}`}>
      {label}
    </a>
  ));
}

/** The links as a row of buttons, on the home page. */
export function LinkButtons({ links }: { links: SiteLink[] }) {
  return (
    links.length > 0 && (
      <div className="flex flex-wrap gap-2 sm:gap-3">
        <SiteLinks
          links={links}
          className="button min-h-12 grow basis-28 wrap-anywhere sm:text-base"
        />
      </div>
    )
  );
}
