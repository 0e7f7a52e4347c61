import { setTimeout as delay } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";

/** Long enough for the redraws and hooks that follow a write. */
const AFTERMATH_MS = 400;

/** Reads a page's use of the processor, memory and its socket from Chromium. */
export class Meter {
  private constructor(
    readonly page: Page,
    private readonly session: CDPSession,
  ) {}

  static async on(page: Page): Promise<Meter> {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    return new Meter(page, session);
  }

  /** The milliseconds of CPU that the page's main thread spends on the work, and on what follows from it. */
  async cpu(work: () => Promise<unknown>): Promise<number> {
    await this.#idle();
    const before = await this.#threadTime();
    await work();
    await this.#idle();
    return (await this.#threadTime()) - before;
  }

  /** The same for work that loads the page anew, which starts Chromium's count again. */
  async cpuToLoad(load: () => Promise<unknown>): Promise<number> {
    await load();
    await this.#idle();
    return this.#threadTime();
  }

  /** In megabytes, after collecting the garbage. */
  async heap(): Promise<number> {
    await this.session.send("HeapProfiler.collectGarbage");
    return (await this.session.send("Runtime.getHeapUsage")).usedSize / 1e6;
  }

  /** The kilobytes that reach the page's socket during the work. */
  async download(work: () => Promise<unknown>): Promise<number> {
    let bytes = 0;
    const count = ({ response }: { response: { payloadData: string } }): void =>
      void (bytes += Buffer.byteLength(response.payloadData));
    await this.session.send("Network.enable");
    this.session.on("Network.webSocketFrameReceived", count);
    await work();
    await this.session.send("Network.disable");
    this.session.off("Network.webSocketFrameReceived", count);
    return bytes / 1e3;
  }

  async #idle(): Promise<void> {
    await delay(AFTERMATH_MS);
    await this.page.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))");
  }

  async #threadTime(): Promise<number> {
    const { metrics } = await this.session.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN) * 1000;
  }
}
