import { isPlainObject } from "../../../common/objects.ts";
import type { Document } from "../../documents/document.ts";
import { CONST, game } from "../../globals.ts";
import { localize } from "../text.ts";
import { ask, labelled, select } from "./form.ts";

export async function configureOwnership(target: Document): Promise<void> {
  const { INHERIT, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const current = isPlainObject(target._source.ownership) ? target._source.ownership : {};
  const levels = Object.entries(CONST.DOCUMENT_OWNERSHIP_LEVELS).map(([name, level]) => ({
    value: String(level),
    label: localize(`OWNERSHIP.${name}`),
  }));
  const definite = levels.filter(({ value }) => value !== String(INHERIT));
  const players = game.users.filter((user) => !user.isGM);
  const fields = [
    labelled(localize("OWNERSHIP.AllPlayers"), select("default", definite, current.default ?? NONE)),
    ...players.map(({ id, name }) => labelled(name, select(id, levels, current[id] ?? INHERIT))),
  ];
  const title = localize("OWNERSHIP.Title", { name: String(target.name) });
  const values = await ask(title, fields, { label: "SETTINGS.Save", icon: "fa-solid fa-floppy-disk" });
  if (!values) return;
  const ownership = Object.entries({ ...current, ...values })
    .map(([id, level]) => [id, Number(level)])
    .filter(([, level]) => level !== INHERIT);
  await target.update({ ownership: Object.fromEntries(ownership) }, { diff: false, recursive: false });
}
