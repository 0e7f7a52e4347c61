import { oneOf } from "../../rules/input.ts";
import { findPerson } from "../data/contacts.ts";
import { ATTITUDES, type Attitude } from "../data/models/person.ts";
import type { ActorLike } from "../data/types.ts";
import { t } from "../platform/language.ts";
import { editSheet } from "./edit-sheet.ts";

/** Changes how a person feels about the party, as the select on their sheet does. */
export async function setAttitude(wanted: ActorLike, attitude: Attitude): Promise<void> {
  await editSheet(findPerson(wanted), () => {
    const to = oneOf(attitude, "stance", ATTITUDES);
    return { fields: [{ path: "system.attitude", to, label: "Field.stance", shown: t(`Person.attitudes.${to}`) }] };
  });
}
