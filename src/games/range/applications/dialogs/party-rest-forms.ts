import {
  checkbox,
  numberInput,
  optionsFor,
  select,
  textInput,
  type Cell,
} from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { everyonePresent, memberSection, tickedMembers } from "../../../../core/applications/dialogs/member-fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { actorAt, partyLedger } from "../../../../core/data/actors.ts";
import { findGroupRequest } from "../../../../core/data/requests.ts";
import { t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { exposureOf } from "../../../../rules/range/party-rest.ts";
import { partyRest } from "../../commands/party-rest.ts";
import { setExposure } from "../../commands/set-exposure.ts";

export function openPartyRest(): Promise<void> {
  const length = (values: Values): "short" | "long" => (values.text("length") === "long" ? "long" : "short");
  return openForm({
    id: "party-rest",
    title: t("PartyRest.call"),
    values: { ...everyonePresent(), sheltered: true },
    view: (values) => ({
      sections: [
        {
          rows: compact<Cell>(
            select("length", t("Field.rest"), optionsFor("Rest", ["short", "long"])),
            length(values) === "short" && checkbox("sheltered", t("Rest.sheltered")),
            textInput("text", t("PartyRest.where")),
          ),
        },
        memberSection(),
      ],
      submit: t("PartyRest.call"),
    }),
    submit: (values) =>
      partyRest(length(values), {
        sheltered: values.ticked("sheltered"),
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
