import { numberInput, optionsFor, select, textInput } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { everyonePresent, memberSection, tickedMembers } from "../../../../core/applications/dialogs/member-fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { actorAt, partyLedger } from "../../../../core/data/actors.ts";
import { findGroupRequest } from "../../../../core/data/requests.ts";
import { t } from "../../../../core/platform/language.ts";
import { exposureOf } from "../../../../rules/range/party-rest.ts";
import { partyRest } from "../../commands/party-rest.ts";
import { setExposure } from "../../commands/set-exposure.ts";
import { placeFields, placeOptions } from "./place-fields.ts";

export function openPartyRest(): Promise<void> {
  const length = (values: Values): "short" | "long" => (values.text("length") === "long" ? "long" : "short");
  return openForm({
    id: "party-rest",
    title: t("PartyRest.call"),
    values: { ...everyonePresent(), sheltered: true },
    view: (values) => ({
      sections: [
        {
          rows: [
            select("length", t("Field.rest"), optionsFor("Rest", ["short", "long"])),
            ...placeFields(values, length(values) === "short"),
            textInput("text", t("PartyRest.where")),
          ],
        },
        memberSection(),
      ],
      submit: t("PartyRest.call"),
    }),
    submit: (values) =>
      partyRest(length(values), {
        ...placeOptions(values),
        members: tickedMembers(values),
        text: values.text("text"),
      }),
  });
}

export function openExposure(id: string): Promise<void> {
  const rest = findGroupRequest(id);
  const resting = rest.members.filter(({ uuid }) => actorAt(uuid));
  return openForm({
    id: `exposure-${id}`,
    title: t("PartyRest.setExposure"),
    values: Object.fromEntries(resting.map(({ uuid }) => [uuid, exposureOf(partyLedger(), rest, uuid)])),
    view: () => ({
      sections: [{ rows: [t("PartyRest.exposureHint"), ...resting.map(({ uuid, name }) => numberInput(uuid, name))] }],
      submit: t("Common.save"),
    }),
    submit: (values) => setExposure(id, Object.fromEntries(resting.map(({ uuid }) => [uuid, values.amount(uuid)]))),
  });
}
