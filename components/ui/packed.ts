declare const holds: unique symbol;

/** Plain data on its way to a client component. React sends one string far faster than many values. */
export type Packed<Value> = string & { [holds]: Value };

export const pack = <Value>(value: Value) => JSON.stringify(value) as Packed<Value>;

export const unpack = <Value>(packed: Packed<Value>) => JSON.parse(packed) as Value;
