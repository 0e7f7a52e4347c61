// What a macro can do. These work on a browser's page and on a client in Node alike.
import type * as globals from "../../practice/client/globals.ts";
import type { readAdventurer } from "../../src/rules/index.ts";
import { queueDice } from "./dice.ts";
import type { Link } from "./link.ts";
import type { Scriptable } from "./scriptable.ts";

declare const { game, fromUuidSync, getDocumentClass }: typeof globals;

type AdventurerState = ReturnType<typeof readAdventurer>;

/** Either kind of table. */
interface Links<User> {
  link(client: User): Link;
  reload(client: User): Promise<void>;
}

/** The sample characters of Player 1, 2 and 3. */
export const [FIGHTER, MAGE, SCOUT] = ["Sample fighter", "Sample mage", "Sample scout"];
export const PARTY = "The party";

/** Calls `game.system.api` as the client's user. An actor goes by its name or UUID. */
export function api<Result = string>(client: Scriptable, call: string, ...args: unknown[]): Promise<Result> {
  return client.evaluate(([call, args]) => Reflect.get(Object(game.system), "api")[call](...args), [
    call,
    args,
  ] as const);
}

export const state = (client: Scriptable, actor: string) => api<AdventurerState>(client, "state", actor);

/** The kinds of an actor's live entries, oldest first. */
export async function kinds(client: Scriptable, actor: string) {
  return (await api<{ kind: string }[]>(client, "history", actor)).map(({ kind }) => kind);
}

/** Calls a method of an actor, or of its item when `target` is `[actor, item]`, as a macro would. */
export async function callOn(
  client: Scriptable,
  target: string | [string, string],
  method: string,
  ...args: unknown[]
) {
  await client.evaluate(
    async ([[name, item], method, args]) => {
      const actor = game.actors.getName(name!) ?? (fromUuidSync(name) as never);
      const document = item ? actor.items.getName(item)! : actor;
      await Reflect.get(document, method).apply(document, args);
    },
    [[target].flat(), method, args] as const,
  );
}

/** An actor as it is stored. */
export function source(client: Scriptable, actor: string) {
  return client.evaluate((name) => game.actors.getName(name)!.toObject(), actor);
}

export async function items(client: Scriptable, actor: string) {
  return (await source(client, actor)).items as {
    _id: string;
    name: string;
    type: string;
    system: Record<string, unknown>;
  }[];
}

/** Sets a user's ownership of an actor: 0 none, 1 limited, 2 observer, 3 owner. */
export async function grant(gm: Scriptable, actor: string, user: string, level: number) {
  const id = await gm.evaluate((name) => game.users.getName(name)!.id, user);
  await callOn(gm, actor, "update", { [`ownership.${id}`]: level });
}

/** A roll made by macro, for a test that is about what follows. By default Melee 4 misses it by one. */
export async function roll(client: Scriptable, actor = FIGHTER, skill = "Melee", dice = [6, 4], options: object = {}) {
  await queueDice(client, ...dice);
  return api(client, "roll", actor, skill, options);
}

/** Gives wounds as players get them, by successes made while tired, and then puts fatigue back. */
export async function wound(client: Scriptable, actor: string, skill: string, count = 1) {
  const { fatigue } = await state(client, actor);
  await api(client, "set", actor, { fatigue: 6 });
  for (let given = 0; given < count; given++) await roll(client, actor, skill, [2, 3], { modifier: count });
  await api(client, "set", actor, { fatigue });
}

/** Starts counting. The result lists what the client has written since, such as "update Actor". */
export function watchWrites<User>(table: Links<User>, client: User) {
  const { writes } = table.link(client);
  const from = writes.length;
  return () => writes.slice(from).map(({ action, documentName }) => `${action} ${documentName}`);
}

/** One ledger write, and the line that tells of it. */
export const ONE_CLICK = ["update Actor", "create ChatMessage"];
/** One ledger write that only History tells of. */
export const QUIET_CLICK = ["update Actor"];

/** Makes a new active scene with a token of the actor for each set of overrides. Resolves to their actors' UUIDs. */
export function placeTokens(gm: Scriptable, actor: string, tokens: Record<string, unknown>[]) {
  return gm.evaluate(
    async ([name, overrides]) => {
      const base = game.actors.getName(name)!;
      const tokens = await Promise.all(overrides.map(async (data) => (await base.getTokenDocument(data)).toObject()));
      const scene = await getDocumentClass("Scene").create({
        name: `Scene ${game.scenes.size + 1}`,
        active: true,
        tokens,
      });
      return scene!.tokens.map((token) => token.actor!.uuid);
    },
    [actor, tokens] as const,
  );
}

/** Keeps these clients from hearing anyone else, so that their clicks cross. The result lets them catch up. */
export function holdBroadcasts<User>(table: Links<User>, ...clients: User[]) {
  for (const client of clients) table.link(client).dropBroadcasts = true;
  return async () => {
    for (const client of clients) {
      table.link(client).restore();
      await table.reload(client);
    }
  };
}

/** An actor's newest entry that this client may see. */
export async function lastEntry(client: Scriptable, actor: string) {
  return (
    await api<({ id: string; key: string; kind: string } & Record<string, unknown>)[]>(client, "history", actor)
  ).at(-1)!;
}

export async function setSetting(gm: Scriptable, key: string, value: unknown) {
  await gm.evaluate(([key, value]) => game.settings.set("fail-forward", key, value).then(Boolean), [
    key,
    value,
  ] as const);
}

/** Changes what is stored for an actor, or for its item, without the system's checks: as another version could have. */
export async function store(client: Scriptable, target: string | [string, string], changes: Record<string, unknown>) {
  await client.evaluate(
    async ([[name, item], changes]) => {
      const actor = game.actors.getName(name!)!;
      if (item) await actor.updateEmbeddedDocuments("Item", [{ _id: actor.items.getName(item)!.id, ...changes }]);
      else await getDocumentClass("Actor").updateDocuments([{ _id: actor.id, ...changes }]);
    },
    [[target].flat(), changes] as const,
  );
}
