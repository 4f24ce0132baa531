import { numberOf, tagAt, type Tag } from "@/module-kit/nbt";

/** JSON has no NaN and no infinity. */
export function finite(tag: Tag | undefined): number | undefined {
  const value = numberOf(tag);
  return value !== undefined && Number.isFinite(value) ? value + 0 : undefined;
}

export function whole(tag: Tag | undefined): number | undefined {
  const value = finite(tag);
  return value === undefined ? undefined : value | 0;
}

export const isSet = (tag: Tag | undefined): boolean => Boolean(whole(tag));

/** The game saves numbers up to 255 in a signed byte. */
export const unsignedByte = (tag: Tag | undefined): number => (whole(tag) ?? 0) & 255;

export function colorOf(tag: Tag | undefined): number | undefined {
  const value = whole(tag);
  return value === undefined ? undefined : value & 0xffffff;
}

/** Before 1.21.5, several components were wrapped in a compound, beside `show_in_tooltip`. */
export const unwrapped = (tag: Tag | undefined, name: string) => tagAt(tag, name) ?? tag;

export const unlessEmpty = <Entry>(list: Entry[]) => (list.length > 0 ? list : undefined);

/** The same object without its undefined fields, as it will come back from JSON. */
export const compact = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
