/** Wakes one sleeper. A ring while nobody sleeps is kept for the next wait. */
export class Bell {
  private isRung = false;
  private wake = () => {};

  readonly ring = (): void => {
    this.isRung = true;
    this.wake();
  };

  /** Until it rings, `ms` have passed, or `signal` aborts. */
  async wait(ms: number, signal?: AbortSignal): Promise<void> {
    if (!this.isRung && !signal?.aborted) {
      const timer = setTimeout(this.ring, ms);
      signal?.addEventListener("abort", this.ring);
      await new Promise<void>((resolve) => (this.wake = resolve));
      signal?.removeEventListener("abort", this.ring);
      clearTimeout(timer);
    }
    this.isRung = false;
  }
}
