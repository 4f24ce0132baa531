import { namer } from "./readable";

export const trimPatternName = namer({ en: {}, fr: {} });
export const trimMaterialName = namer({ en: {}, fr: {} });
