import { optionsFor, type Option } from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { Optional } from "../../../../core/views/widgets.ts";
import { houseRules } from "../../data/house-rules.ts";
import { knownPlaces } from "../../data/places.ts";
import { corruptionText, shelterText } from "../../data/text.ts";

// How long a rest is and where it is taken, alone or as a party.

export function restLength(values: Values): "short" | "long" {
  return values.text("length") === "long" ? "long" : "short";
}

/** What the partial `ff-rest` draws. */
interface RestFacts {
  isShort: boolean;
  lengths: Option[];
  places: Optional<Option[]>;
  shelter: Optional<string>;
}

/** A place says for itself whether it gives shelter, so the box is only for a short rest elsewhere. One that has gone is cleared. */
export function restFacts(values: Values): RestFacts {
  const { restFatigue } = houseRules();
  const isShort = restLength(values) === "short";
  const places = knownPlaces().map(({ id, name, sheltered, corruption }) => ({
    value: id,
    label: line(name, corruptionText(corruption), isShort && shelterText(sheltered, restFatigue)),
  }));
  return {
    isShort,
    lengths: optionsFor("Rest", ["short", "long"]),
    places: places.length && [{ value: "", label: t("Rest.elsewhere") }, ...places],
    shelter: !values.choice("place", places) && isShort && shelterText(true, restFatigue),
  };
}

export function placeOptions(values: Values): { place?: string; sheltered?: boolean } {
  const place = values.optional("place");
  return place ? { place } : { sheltered: values.ticked("sheltered") };
}
