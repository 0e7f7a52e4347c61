import type { Actor, TokenDocument } from "../../documents/index.ts";
import { CONFIG, game, getDocumentClass } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import { ask, labelled, select } from "../dialogs/form.ts";
import { element } from "../dom.ts";
import { localize } from "../text.ts";

export async function placeToken(actor: Actor, changes = {}): Promise<void> {
  const scene =
    game.scenes.current ?? (await getDocumentClass("Scene").create({ name: localize("TOKEN.Scene"), active: true }));
  const token = await actor.getTokenDocument(changes);
  await scene?.createEmbeddedDocuments("Token", [token.toObject()]);
}

export async function askToPlaceToken(): Promise<void> {
  const actors = game.actors
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const links = ["default", "linked", "unlinked"].map((value) => ({ value, label: localize(`TOKEN.Link.${value}`) }));
  const fields = [
    labelled(localize("DOCUMENT.Actor"), select("actor", actors)),
    labelled(localize("TOKEN.Link.Label"), select("link", links), localize("TOKEN.Link.Hint")),
  ];
  const values = await ask("TOKEN.Place", fields, { label: "TOKEN.Place" });
  const actor = values && game.actors.get(String(values.actor));
  if (actor) await placeToken(actor, values.link === "default" ? {} : { actorLink: values.link === "linked" });
}

/** As on Foundry's token HUD, "+1" and "-1" are changes, and "3" or "=3" is the new value. */
export async function editBar(token: TokenDocument, barName: string, typed: string): Promise<void> {
  const bar = token.getBarAttribute(barName === "bar1" ? "bar1" : "bar2");
  const [, sign, digits] = /^([-+=]?)(\d+(?:\.\d+)?)$/.exec(typed.trim()) ?? [];
  if (!digits) throw new Error(localize("TOKEN.NotANumber", { typed }));
  if (!bar) return;
  const value = Number(digits) * (sign === "-" ? -1 : 1);
  await token.actor?.modifyTokenAttribute(bar.attribute, value, sign === "+" || sign === "-", bar.type === "bar");
}

export async function chooseStatuses({ actor, name }: TokenDocument): Promise<void> {
  if (!actor) return;
  const before = new Set(actor.statuses);
  const fields = CONFIG.statusEffects
    .filter(({ hud = true }) => (typeof hud === "object" ? (hud.actorTypes?.includes(actor.type) ?? true) : hud))
    .map((status) =>
      labelled(
        localize(status.name),
        element("input", { type: "checkbox", name: status.id, checked: before.has(status.id) }),
      ),
    );
  const values = await ask(localize("TOKEN.StatusesOf", { name }), fields, { label: "SETTINGS.Save" });
  for (const [id, active] of Object.entries(values ?? {})) {
    if (active !== before.has(id)) await actor.toggleStatusEffect(id, { active: Boolean(active) });
  }
}

export function isTargeted(token: TokenDocument): boolean {
  return [...game.user.targets].some((target) => target.document === token);
}

export function toggleTarget(token: TokenDocument): void {
  const { targets } = game.user;
  const existing = [...targets].find((target) => target.document === token);
  const target = existing ?? { id: token.id, name: token.name, document: token, actor: token.actor };
  if (existing) targets.delete(existing);
  else targets.add(target);
  Hooks.callAll("targetToken", game.user, target, !existing);
}
