import { numberInput } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { everyonePresent, tickedMembers } from "../../../../core/applications/dialogs/member-fields.ts";
import { actorAt, partyLedger } from "../../../../core/data/actors.ts";
import { partyMembers } from "../../../../core/data/characters.ts";
import { findGroupRequest } from "../../../../core/data/requests.ts";
import { t } from "../../../../core/platform/language.ts";
import { exposureOf } from "../../../../rules/range/party-rest.ts";
import { partyRest } from "../../commands/party-rest.ts";
import { setExposure } from "../../commands/set-exposure.ts";
import { placeOptions, restFacts, restLength } from "./rest-fields.ts";

export function openPartyRest(): Promise<void> {
  return openForm({
    id: "party-rest",
    title: t("PartyRest.call"),
    values: { ...everyonePresent(), sheltered: true },
    partial: "ff-rest",
    view: (values) => ({ ...restFacts(values), members: partyMembers() }),
    submit: (values) =>
      partyRest(restLength(values), {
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
      rows: [t("PartyRest.exposureHint"), ...resting.map(({ uuid, name }) => numberInput(uuid, name))],
      submit: t("Common.save"),
    }),
    submit: (values) => setExposure(id, Object.fromEntries(resting.map(({ uuid }) => [uuid, values.amount(uuid)]))),
  });
}
