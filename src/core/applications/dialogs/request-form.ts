import { findNamed } from "../../../rules/names.ts";
import { refuse } from "../../../rules/refusal.ts";
import type { CheckText } from "../../../rules/table/check-text.ts";
import { request } from "../../commands/request.ts";
import { partyMembers } from "../../data/characters.ts";
import { ownSkillName } from "../../data/skill-names.ts";
import { t } from "../../platform/language.ts";
import { currentGame } from "../../registry.ts";
import { compact } from "../../views/widgets.ts";
import { openForm } from "./form-window.ts";
import { everyonePresent, tickedMembers } from "./member-fields.ts";

/** The GM's dialog that asks for a roll. `asked` fills it in from a link or the chat box. */
export function openRequest(asked?: CheckText): Promise<void> {
  const { characters, requests } = currentGame();
  if (!requests && (asked?.td || asked?.advantage || asked?.disadvantage)) refuse("requestTerms");
  const names = [...new Set(characters.skillNames(partyMembers()))];
  const skill =
    findNamed(
      names.map((name) => ({ name })),
      asked && ownSkillName(partyMembers()[0], asked.skill),
    )?.name ?? asked?.skill;
  const skills = [...new Set(compact(...names, skill))].map((name) => ({ value: name, label: name }));
  return openForm({
    // Each link has a window of its own, or a second one would show the first one's words.
    id: asked?.stakes ? `request-${asked.skill}-${asked.stakes}` : "request",
    title: t("Request.ask"),
    width: 440,
    values: {
      ...everyonePresent(),
      text: asked?.failure,
      stakes: asked?.stakes,
      skill,
      modifier: asked?.modifier ?? 0,
      ...requests?.form.values(asked),
    },
    partial: "ff-request",
    view: (values) => ({
      skills: [{ value: "", label: t("Request.anySkill") }, ...skills],
      modifierLabel: requests?.form.modifierLabel,
      rows: requests?.form.rows(values),
      members: partyMembers(),
    }),
    submit: (values) =>
      request(values.text("text"), {
        members: tickedMembers(values),
        stakes: values.optional("stakes"),
        skill: values.optional("skill"),
        modifier: values.amount("modifier"),
        ...requests?.form.options(values),
      }),
  });
}
