import { checkbox, select, type Field } from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { line, t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { houseRules } from "../../data/house-rules.ts";
import { knownPlaces } from "../../data/places.ts";
import { corruptionText, shelterText } from "../../data/text.ts";

// Where a rest is taken, alone or as a party.

/** A place says for itself whether it gives shelter, so the box is only for a short rest elsewhere. */
export function placeFields(values: Values, isShort: boolean): Field[] {
  const { restFatigue } = houseRules();
  const places = knownPlaces().map(({ id, name, sheltered, corruption }) => ({
    value: id,
    label: line(name, corruptionText(corruption), isShort && shelterText(sheltered, restFatigue)),
  }));
  const chosen = values.choice("place", places);
  return compact(
    places.length && select("place", t("Rest.place"), [{ value: "", label: t("Rest.elsewhere") }, ...places]),
    isShort && !chosen && checkbox("sheltered", shelterText(true, restFatigue)),
  );
}

export function placeOptions(values: Values): { place?: string; sheltered?: boolean } {
  const place = values.optional("place");
  return place ? { place } : { sheltered: values.ticked("sheltered") };
}
