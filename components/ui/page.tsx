import type { ReactNode } from "react";
import { backAddress } from "@/lib/core/art/addresses";

interface HeadingProps {
  title: ReactNode;
  lead?: ReactNode;
  children?: ReactNode;
}

/** `children` are the page's own controls, set across from the title. `beside` follows the title. */
export function PageHeader({
  title,
  lead,
  beside,
  children,
}: HeadingProps & { beside?: ReactNode }) {
  return (
    <header className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 sm:items-end sm:gap-x-6 sm:gap-y-3">
      <div className="min-w-0">
        <h1 className="text-2xl sm:text-4xl">{title}</h1>
        {lead && <p className="mt-1 whitespace-pre-line text-muted max-sm:text-sm">{lead}</p>}
      </div>
      {beside}
      {children && <div className="flex max-w-full flex-wrap items-center gap-2">{children}</div>}
    </header>
  );
}

export function Section({
  title,
  lead,
  children,
  className = "",
}: HeadingProps & { className?: string }) {
  return (
    <section className={`grid min-w-0 grid-cols-1 content-start gap-3 ${className}`}>
      <div>
        <h2 className="font-sans text-lg font-extrabold">{title}</h2>
        {lead && <p className="text-sm text-muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

export function EmptyState({ title, lead, children, isPage }: HeadingProps & { isPage?: boolean }) {
  const Title = isPage ? "h1" : "p";
  return (
    <div
      className={`grid justify-items-center gap-3 px-4 text-center ${isPage ? "py-16" : "py-10"}`}
    >
      <img src={backAddress(null)} alt="" className="card-art mb-2 -rotate-6 opacity-70" />
      <Title className={`font-display ${isPage ? "text-3xl" : "text-xl"}`}>{title}</Title>
      {lead && <p className="max-w-md text-muted">{lead}</p>}
      {children}
    </div>
  );
}

/** A page that is one small form. */
export function FormPage({ title, lead, children, above }: HeadingProps & { above?: ReactNode }) {
  return (
    <div className="leather mx-auto grid w-full max-w-md gap-5 p-7 text-center sm:mt-8 sm:p-10">
      {above}
      <div>
        <h1 className="text-3xl">{title}</h1>
        <p className="mt-2 text-muted">{lead}</p>
      </div>
      {children}
    </div>
  );
}
