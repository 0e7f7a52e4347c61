import type { FullConfig, Reporter, Suite } from "@playwright/test/reporter";

/** Ends a Playwright run with one plain line. Its own summary leaves out a count of zero. */
export default class Tally implements Reporter {
  #suite: Suite | undefined;
  #errors = 0;

  onBegin(_config: FullConfig, suite: Suite): void {
    this.#suite = suite;
  }

  /** An error outside any test, such as a file that does not load. */
  onError(): void {
    this.#errors++;
  }

  async onExit(): Promise<void> {
    const outcomes = this.#suite?.allTests().map((test) => test.outcome()) ?? [];
    const passed = outcomes.filter((outcome) => outcome === "expected").length;
    const unrun = outcomes.filter((outcome) => outcome === "skipped").length;
    if (unrun) console.log(`${unrun} did not run`);
    console.log(`${passed} passed, ${outcomes.length - passed - unrun + this.#errors} failed`);
  }

  printsToStdio(): boolean {
    return true;
  }
}
