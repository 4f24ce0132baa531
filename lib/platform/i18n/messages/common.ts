import enCommon from "./en/common.json";
import enFailure from "./en/failure.json";
import frCommon from "./fr/common.json";
import frFailure from "./fr/failure.json";

/** What any page may need travels in a script, which browsers keep, and not in every answer. */
export const COMMON_MESSAGES = {
  en: { ...enCommon, ...enFailure },
  fr: { ...frCommon, ...frFailure },
};
