/** A browser may run a hidden page's timers only once a minute. */
const LONGEST_PAUSE_MS = 120_000;

/** Counts time but for sleep, which some systems' clocks include. It must be read at least once a minute. */
export class AwakeClock {
  private awakeMs = 0;

  constructor(private lastMs: number) {}

  read(nowMs: number): number {
    const passed = nowMs - this.lastMs;
    if (passed > 0 && passed <= LONGEST_PAUSE_MS) this.awakeMs += passed;
    this.lastMs = nowMs;
    return this.awakeMs;
  }
}
