import type * as globals from "../../../practice/client/globals.ts";
import type { Client } from "../../support/node/index.ts";

declare const { game }: typeof globals;

/** A key, a value, and a change type other than "add". */
export type Change = [key: string, value: unknown, type?: "override" | "multiply"];

interface Terms {
  changes: Change[];
  rounds?: number;
  /** The name of the actor's item that it goes on. */
  item?: string;
  transfer?: boolean;
}

/** Creates an effect as a module would, in the shape of the client's generation. Resolves to its id. */
export function createEffect(client: Client, actor: string, name: string, terms: Terms) {
  return client.evaluate(
    async ({ actor, name, changes, rounds, item, transfer = true }) => {
      const modes = { multiply: 1, add: 2, override: 5 };
      const typed = changes.map(([key, value, type]) => ({ key, value, type: type ?? ("add" as const) }));
      const data =
        game.release.generation === 13
          ? { changes: typed.map(({ type, ...change }) => ({ ...change, mode: modes[type] })), duration: { rounds } }
          : { system: { changes: typed }, duration: { value: rounds, units: "rounds" } };
      const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
      const owner = game.actors.getName(actor) ?? tokens.find((token) => token.actor?.uuid === actor)!.actor!;
      const holder = item ? owner.items.getName(item)! : owner;
      const [effect] = await holder.createEmbeddedDocuments("ActiveEffect", [{ name, transfer, ...data }]);
      return effect!.id;
    },
    { actor, name, ...terms },
  );
}

/** `system.bonus`, without its zeros. */
export function bonuses({ game }: Client, actor: string) {
  const { bonus } = game.actors.getName(actor)!.system as { bonus: Record<string, number> };
  return Object.fromEntries(Object.entries(bonus).filter(([, value]) => value));
}

export async function openSheet(client: Client, actor: string) {
  const sheet = client.game.actors.getName(actor)!.sheet!;
  await sheet.render({ force: true });
  return (selector: string) =>
    [...sheet.element.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
}

/** History's lines, oldest first. */
export async function historyLines(client: Client, actor: string) {
  const sheet = client.game.actors.getName(actor)!.sheet!;
  Object.assign(Reflect.get(sheet, "tabGroups") as object, { primary: "history" });
  return (await openSheet(client, actor))('[data-tab="history"] li').reverse();
}
