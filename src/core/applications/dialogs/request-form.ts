import { partyRest } from "../../../games/range/commands/party-rest.ts";
import { setExposure } from "../../../games/range/commands/set-exposure.ts";
import { tdFields, tdOf, tdValues } from "../../../games/worldlines/applications/dialogs/td-fields.ts";
import { standingTd } from "../../../games/worldlines/data/checks.ts";
import { exposureOf } from "../../../rules/range/party-rest.ts";
import type { CheckText } from "../../../rules/table/check-text.ts";
import { isAway } from "../../../rules/table/requests.ts";
import { readDifficulty } from "../../../rules/worldlines/difficulty.ts";
import { TRAITS } from "../../../rules/worldlines/kinds.ts";
import { request } from "../../commands/request.ts";
import { setGmless } from "../../commands/set-gmless.ts";
import { actorAt, partyLedger } from "../../data/actors.ts";
import { partyMembers } from "../../data/characters.ts";
import { findGroupRequest } from "../../data/requests.ts";
import { t } from "../../platform/language.ts";
import { currentGame, isGmless } from "../../platform/settings.ts";
import { compact } from "../widgets.ts";
import { checkbox, numberInput, optionsFor, select, textArea, textInput, type Cell } from "./fields.ts";
import { openForm, type Section } from "./form-window.ts";
import type { Values } from "./values.ts";

function everyonePresent(): Record<string, boolean> {
  return Object.fromEntries(partyMembers().map(({ uuid }) => [uuid, !isAway(partyLedger(), uuid)]));
}

function memberSection(): Section {
  const boxes = partyMembers().map(({ uuid, name }) => checkbox(uuid, name));
  return { legend: t("Field.characters"), rows: [boxes.length ? boxes : t("Board.nobody")] };
}

function tickedMembers(values: Values): string[] {
  return partyMembers()
    .map(({ uuid }) => uuid)
    .filter((uuid) => values.ticked(uuid));
}

export function openRequest(asked?: CheckText): Promise<void> {
  const worldlines = currentGame() === "worldlines";
  const known = partyMembers().flatMap(({ system }) => system.now.skills.map(({ name }) => name));
  const names = [...new Set([...known, ...(worldlines ? TRAITS.map((trait) => t(`WorldTrait.${trait}`)) : [])])];
  const skill = names.find((name) => name.toLowerCase() === asked?.skill.toLowerCase()) ?? asked?.skill;
  const skills = [...new Set(compact(...names, skill))].map((name) => ({ value: name, label: name }));
  return openForm({
    id: "request",
    title: t("Request.ask"),
    width: 440,
    values: {
      ...everyonePresent(),
      skill,
      modifier: asked?.modifier ?? 0,
      ...tdValues(readDifficulty(asked ?? {}, standingTd())),
    },
    view: (values) => ({
      sections: [
        {
          rows: [
            textArea("text", t("Request.failure")),
            [
              select("skill", t("Request.skill"), [{ value: "", label: t("Request.anySkill") }, ...skills]),
              numberInput("modifier", t(worldlines ? "Field.bonus" : "Field.modifier")),
            ],
            ...(worldlines ? tdFields(values) : []),
          ],
        },
        memberSection(),
      ],
      submit: t("Request.submit"),
    }),
    submit: (values) =>
      request(values.text("text"), {
        members: tickedMembers(values),
        skill: values.optional("skill"),
        modifier: values.text("modifier"),
        ...(worldlines && tdOf(values)),
      }),
  });
}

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
    submit: (values) => setExposure(id, Object.fromEntries(resting.map(({ uuid }) => [uuid, values.text(uuid)]))),
  });
}

export function openGmless(): Promise<void> {
  return openForm({
    id: "gmless",
    title: t("Setting.gmless.name"),
    width: 460,
    values: { on: isGmless() },
    view: () => ({
      sections: [
        {
          rows: [
            checkbox("on", t("Setting.gmless.name")),
            t("Setting.gmless.hint"),
            t("Gmless.shares"),
            t("Gmless.keeps"),
          ],
        },
      ],
      submit: t("Common.save"),
    }),
    submit: (values) => setGmless(values.ticked("on")),
  });
}
