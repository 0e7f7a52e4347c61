import { optionsFor, type Field } from "../../../../core/applications/dialogs/fields.ts";
import { partialSection, type Section } from "../../../../core/applications/dialogs/form.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { line, t } from "../../../../core/platform/language.ts";
import { houseRules } from "../../data/house-rules.ts";
import { knownPlaces } from "../../data/places.ts";
import { corruptionText, shelterText } from "../../data/text.ts";

// How long a rest is and where it is taken, alone or as a party.

export function restLength(values: Values): "short" | "long" {
  return values.text("length") === "long" ? "long" : "short";
}

/** A place says for itself whether it gives shelter, so the box is only for a short rest elsewhere. Only a rest alone has a `preview`. */
export function restSection(values: Values, preview?: () => string, healing?: Field[]): Section {
  const { restFatigue } = houseRules();
  const isShort = restLength(values) === "short";
  const places = knownPlaces().map(({ id, name, sheltered, corruption }) => ({
    value: id,
    label: line(name, corruptionText(corruption), isShort && shelterText(sheltered, restFatigue)),
  }));
  return partialSection(
    "ff-rest",
    {
      isShort,
      lengths: optionsFor("Rest", ["short", "long"]),
      places: places.length && [{ value: "", label: t("Rest.elsewhere") }, ...places],
      shelter: !values.choice("place", places) && isShort && shelterText(true, restFatigue),
      // Last, since the line above clears a place that has gone.
      preview: preview?.(),
    },
    healing,
  );
}

export function placeOptions(values: Values): { place?: string; sheltered?: boolean } {
  const place = values.optional("place");
  return place ? { place } : { sheltered: values.ticked("sheltered") };
}
