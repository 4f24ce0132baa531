"use client";

import { ScrollText, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { profilePath, staffPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { Link } from "@/components/ui/link";
import { QueryLink } from "@/components/ui/query-link";
import { deserialize, type Serialized } from "@/components/ui/serialized";
import { showing } from "@/components/ui/styled-text";
import { isCurrency } from "@/lib/platform/base/asset";
import type { FlowView, LogView, OperationView, ReportedView, StackView } from "./row-view";

// A page of the log has over a thousand elements, and each element, attribute and component adds to
// its cost. So the parts of a row are plain functions, and the class `log` styles them by position.

function stack({ items, labels }: LogView, [asset, amount]: StackView, key?: number) {
  const item = items[asset];
  if (!item || amount === null) return <i key={key}>{labels.hiddenSum}</i>;
  if (isCurrency(asset)) return <Amount key={key} currency={asset} value={amount} />;
  return (
    <span key={key} className="stack" data-rarity={item.rarity}>
      {`${amount} × `}
      <b {...showing(item.name)} />
      {item.holo && <b className="holo-text">{` ${labels.holo}`}</b>}
      {item.note && <small> {item.note}</small>}
    </span>
  );
}

const flow = (log: LogView, [label, stacks, more]: FlowView) => (
  <span key={label}>
    {label}
    {stacks.map((one, index) => stack(log, one, index))}
    {more}
  </span>
);

const heading = ({ at, when }: OperationView | ReportedView, title: ReactNode) => (
  <p>
    {title}
    <time dateTime={at}>{when}</time>
  </p>
);

function operationRow(log: LogView, row: OperationView, forStaff: boolean) {
  const { id, title, parties, about, reason, undoes, oddPrice, held, isReversed } = row;
  return (
    <li key={id}>
      {heading(
        row,
        forStaff && title ? (
          <Link href={`/staff/trades/${id}`} className="link">
            {title}
          </Link>
        ) : (
          title
        ),
      )}
      <div>
        {parties.map(([player, ...flows]) => (
          <p key={player.uuid}>
            <PlayerLink player={player} href={(forStaff ? staffPath : profilePath)(player)} />
            {flows.map((one) => flow(log, one))}
          </p>
        ))}
        {about && (
          <span className="text-xs wrap-anywhere text-muted">
            {about.page ? (
              <Link href={about.page} className="link">
                {about.text}
              </Link>
            ) : (
              about.text
            )}
          </span>
        )}
        {reason && <q className="text-xs wrap-anywhere text-muted">{reason}</q>}
        {undoes && <span className="text-xs text-muted">{undoes}</span>}
      </div>
      {oddPrice && (
        <span className="badge text-gold">
          <TriangleAlert size={13} /> {oddPrice}
        </span>
      )}
      {held && (
        <span className="badge text-gold">
          {log.labels.held} {stack(log, held)}
        </span>
      )}
      {isReversed && <span className="badge text-bad">{log.labels.reversed}</span>}
    </li>
  );
}

const reportedRow = (log: LogView, row: ReportedView) => (
  <li key={`reported ${row.id}`}>
    {heading(row, row.title)}
    <div>
      {row.sides.map(({ name, label, pieces }, side) => (
        <p key={side} className="min-w-0">
          <QueryLink
            set={{ player: name, after: null }}
            className="inline-flex min-h-6 items-center font-bold wrap-anywhere hover:text-accent"
          >
            {name}
          </QueryLink>
          <span className="text-muted">{label}</span>
          {pieces.map((piece, index) =>
            typeof piece === "string" ? (
              <span key={index} className="min-w-0 wrap-anywhere">
                {piece}
              </span>
            ) : (
              stack(log, piece, index)
            ),
          )}
        </p>
      ))}
    </div>
    <span className="badge max-w-full whitespace-normal text-muted">
      <ScrollText size={13} className="shrink-0" /> {row.reportedBy}
    </span>
  </li>
);

export function LogRows(props: { log: Serialized<LogView>; forStaff: boolean }) {
  const log = deserialize(props.log);
  return (
    <ul className="rows log">
      {log.rows.map((row) =>
        "sides" in row ? reportedRow(log, row) : operationRow(log, row, props.forStaff),
      )}
    </ul>
  );
}
