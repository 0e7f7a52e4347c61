/** The console errors and uncaught exceptions of a table's clients. */
export class ErrorLog {
  readonly #logged: string[] = [];
  readonly #expected: RegExp[] = [];

  /** Those that the test has not said it expects. */
  get errors(): string[] {
    return this.#logged.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
  }

  allowErrors(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  protected logError(text: string): void {
    this.#logged.push(text);
  }
}
