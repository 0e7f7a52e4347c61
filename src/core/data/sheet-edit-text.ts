import type { EffectEdit, FieldChange, ItemSource, SheetEdit } from "../../rules/table/sheet-edits.ts";
import { line, listed, numeral, t } from "../platform/language.ts";
import { labelled } from "./descriptions.ts";

/** A field's name and, if it is one of a list, the names of its choices. */
function modelField({ item, path }: FieldChange): { label?: string; choices?: Record<string, string> } {
  const model = CONFIG.Item.dataModels[item?.type ?? ""];
  return Object(model?.schema.getField(path.replace("system.", "")));
}

/** "Quantity → 15", or only the field's name when its value is a picture, a list or rich text. */
function fieldText(field: FieldChange): string {
  const { path, to, label, shown } = field;
  if (path === "img") return t("Edited.picture");
  if (path === "system.description") return t("Sheet.description");
  const { label: own = "", choices } = modelField(field);
  const what = game.i18n.localize(label ? `FF.${label}` : own);
  if (typeof to === "object") return what;
  const choice = choices?.[String(to)];
  const value = choice ? game.i18n.localize(choice) : (shown ?? (typeof to === "number" ? numeral(to) : String(to)));
  return t("Effect.setTo", { what, value: value || t("Common.none") });
}

function changeText(field: FieldChange): string {
  const { item, path, from, to } = field;
  if (path === "name") return t("Edited.renamed", { from: String(from), to: String(to) });
  return item ? labelled(item.name, fieldText(field)) : fieldText(field);
}

function effectText({ from, to, shown }: EffectEdit): string {
  const names = (to ?? from)?.name ?? "";
  if (!to) return t("Edited.deleted", { names });
  return line(from ? names : t("Edited.added", { names }), to.disabled ? t("ActiveEffect.off") : shown);
}

/** History's line for an edit of a sheet. */
export function sheetEditText({ added, deleted, fields, activeEffect }: SheetEdit): string {
  const names = (items: ItemSource[]): string => listed(items.map(({ name }) => name));
  const changes = line(
    ...fields.filter(({ path }) => path !== "sort").map(changeText),
    activeEffect && effectText(activeEffect),
    added.length && t("Edited.added", { names: names(added) }),
    deleted.length && t("Edited.deleted", { names: names(deleted) }),
  );
  return line(t("Entry.edit"), changes || t("Edited.order"));
}
