import { expect, type Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { watchWrites } from "../../support/play.ts";
import type { Table } from "../../support/table.ts";

declare const { game, getDocumentClass }: typeof globals;

/** Returns a check that something is refused in these words, and that the page writes nothing meanwhile. */
export function refusing(table: Table, page: Page) {
  return async (act: () => Promise<unknown>, reason: string) => {
    const writes = watchWrites(table, page);
    await expect(act()).rejects.toThrow(reason);
    expect(writes()).toEqual([]);
  };
}

/** Changes what is stored for an actor, or for its item, without the system's checks: as another version could have. */
export async function store(page: Page, target: string | [string, string], changes: Record<string, unknown>) {
  await page.evaluate(
    async ([[name, item], changes]) => {
      const actor = game.actors.getName(name!)!;
      if (item) await actor.updateEmbeddedDocuments("Item", [{ _id: actor.items.getName(item)!.id, ...changes }]);
      else await getDocumentClass("Actor").updateDocuments([{ _id: actor.id, ...changes }]);
    },
    [[target].flat(), changes] as const,
  );
}
