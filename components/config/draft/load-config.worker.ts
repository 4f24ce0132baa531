import "./without-eval";
import { loadConfig, newConfigCache, type ConfigTexts } from "@/lib/content/config/load-config";
import type { Locale } from "@/lib/platform/i18n/locales";

const cache = newConfigCache();

onmessage = ({ data: { files, locale } }: MessageEvent<{ files: ConfigTexts; locale: Locale }>) => {
  const { draft, problems } = loadConfig(files, { locale, cache });
  postMessage({ catalog: draft, problems });
};
