/** Collects the values of a flag that may be repeated. */
export const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];
