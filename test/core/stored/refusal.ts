import { expect, type Page } from "@playwright/test";
import { watchWrites } from "../../support/play.ts";
import type { Table } from "../../support/table.ts";

/** Returns a check that something is refused in these words, and that the page writes nothing meanwhile. */
export function refusing(table: Table, page: Page) {
  return async (act: () => Promise<unknown>, reason: string) => {
    const writes = watchWrites(table, page);
    await expect(act()).rejects.toThrow(reason);
    expect(writes()).toEqual([]);
  };
}
