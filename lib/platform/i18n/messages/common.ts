import enCommon from "./en/common.json";
import enFailure from "./en/failure.json";
import frCommon from "./fr/common.json";
import frFailure from "./fr/failure.json";

/**
 * The messages that any page may need. They are bundled in a script that browsers cache, so that
 * they are not sent again with every page.
 */
export const COMMON_MESSAGES = {
  en: { ...enCommon, ...enFailure },
  fr: { ...frCommon, ...frFailure },
};
