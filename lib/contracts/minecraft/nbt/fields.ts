// Takes compounds apart and puts them together without decoding them, so that no byte changes.
import { TAG } from "nbtify";
import { Cursor, type Field } from "./cursor";
import { rawEntries, type RawTag } from "./raw";

export const fieldsOf = (bytes: Uint8Array): Field[] => new Cursor(bytes).enterRoot().fields();

function writeField({ type, name, value }: Field): Buffer[] {
  const header = Buffer.of(type, name.length >> 8, name.length & 255);
  return [header, Buffer.from(name, "latin1"), value];
}

const asRoot = (value: Buffer): Buffer =>
  Buffer.concat(writeField({ type: TAG.COMPOUND, name: "", value }));

/** The NBT of a compound that has these entries. */
export const joinFields = (fields: readonly Field[]): Buffer =>
  asRoot(Buffer.concat([...fields.flatMap(writeField), Buffer.of(TAG.END)]));

/** ASCII names in compounds, and positions in lists. */
export type NbtPath = readonly (string | number)[];

function stepInto(outer: RawTag | undefined, step: NbtPath[number]): RawTag | undefined {
  if (typeof step === "number") return rawEntries(outer)?.[step];
  if (outer?.type !== TAG.COMPOUND) return undefined;
  return new Cursor(outer.value).fields().findLast(({ name }) => name === step);
}

const valueAt = (bytes: Uint8Array, path: NbtPath) =>
  path.reduce<RawTag | undefined>(stepInto, {
    type: TAG.COMPOUND,
    value: new Cursor(bytes).enterRoot().value(TAG.COMPOUND, 1),
  });

/** The compound at a path, as NBT of its own. What lies beside it need not pass `verifyNbt`. */
export function compoundAt(bytes: Uint8Array, ...path: NbtPath): Buffer | undefined {
  const found = valueAt(bytes, path);
  return found?.type === TAG.COMPOUND ? asRoot(found.value) : undefined;
}

/** The compounds inside the compound or the list at a path, each by its name or its position. */
export function compoundsIn(bytes: Uint8Array, ...path: NbtPath): Map<string, Buffer> {
  const found = valueAt(bytes, path);
  const inner =
    found?.type === TAG.COMPOUND
      ? new Cursor(found.value).fields()
      : (rawEntries(found) ?? []).map((entry, index) => ({ ...entry, name: String(index) }));
  const compounds = inner.filter(({ type }) => type === TAG.COMPOUND);
  return new Map(compounds.map(({ name, value }) => [name, asRoot(value)]));
}

/** The int at a path, such as a file's `DataVersion`. */
export function intAt(bytes: Uint8Array, ...path: NbtPath): number | undefined {
  const found = valueAt(bytes, path);
  return found?.type === TAG.INT ? found.value.readInt32BE() : undefined;
}

/** Sets the entries that `changes` has, each in its old place if it had one. */
export function withFields(bytes: Uint8Array, changes: Uint8Array): Buffer {
  const fields = [...fieldsOf(bytes), ...fieldsOf(changes)];
  return joinFields([...new Map(fields.map((field) => [field.name, field])).values()]);
}

export const withoutFields = (bytes: Uint8Array, ...names: string[]): Buffer =>
  joinFields(fieldsOf(bytes).filter(({ name }) => !names.includes(name)));
