import { useEffect } from "react";

const ASK_EVERY_MS = 3000;

/** For an error page: if the site is down, reloads once it is back. Any other error stays shown. */
export function useOutageRetry(): void {
  useEffect(() => {
    let timer: number | undefined;
    let isShown = true;
    async function ask(wasDown: boolean) {
      const isUp = (await fetch("/api/health").catch(() => null))?.ok;
      if (!isShown) return;
      if (!isUp) timer = window.setTimeout(() => void ask(true), ASK_EVERY_MS);
      else if (wasDown) location.reload();
    }
    void ask(false);
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, []);
}
