import type { ReactNode } from "react";
import { CopyButton } from "./copy-button";

const TOKENS = /("(?:[^"\\\n]|\\.)*":?|(?<=[ [])(?:\d+|true|false|null)\b)/;

function colourOf(token: string): string {
  if (token.endsWith(":")) return "text-ink";
  return token.startsWith('"') ? "text-good" : "text-gold";
}

/** Shows JSON, or a shell command that contains JSON, with syntax colouring. */
export function CodeBlock(props: { title: string; code: string; copyable?: boolean }) {
  return (
    <figure className="min-w-0 overflow-hidden rounded-xl border border-seam/70 bg-night">
      <figcaption className="flex items-center justify-between border-b border-seam/70 bg-felt px-3 py-2 text-xs font-bold text-muted">
        {props.title}
        {props.copyable && <CopyButton />}
      </figcaption>
      <pre
        tabIndex={0}
        className="max-h-128 overflow-auto p-3 text-xs/5 text-muted -outline-offset-2"
      >
        {props.code.split(TOKENS).map((part, index) =>
          index % 2 === 0 ? (
            part
          ) : (
            <span key={index} className={colourOf(part)}>
              {part}
            </span>
          ),
        )}
      </pre>
    </figure>
  );
}

export const code = (text: ReactNode, key?: number) => (
  <code key={key} className="rounded bg-leather/60 px-1 text-[0.85em] wrap-anywhere text-ink">
    {text}
  </code>
);

/** A text of the OpenAPI document, which is in English and marks code with backticks. */
export function DocumentText({ text }: { text: string }) {
  return (
    <span lang="en">
      {text.split("`").map((part, index) => (index % 2 ? code(part, index) : part))}
    </span>
  );
}
