import { findNamed } from "../../../rules/names.ts";
import { refuse } from "../../../rules/refusal.ts";
import type { CheckText } from "../../../rules/table/check-text.ts";
import { request } from "../../commands/request.ts";
import { partyMembers } from "../../data/characters.ts";
import { ownSkillName } from "../../data/skill-names.ts";
import { t } from "../../platform/language.ts";
import { currentGame } from "../../registry.ts";
import { compact } from "../../views/widgets.ts";
import { numberInput, select, textArea } from "./fields.ts";
import { openForm } from "./form-window.ts";
import { everyonePresent, memberSection, tickedMembers } from "./member-fields.ts";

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
    view: (values) => ({
      sections: [
        {
          rows: [
            textArea("text", t("Request.failure")),
            textArea("stakes", t("Stakes.field"), { hint: t("Stakes.hint") }),
            [
              select("skill", t("Request.skill"), [{ value: "", label: t("Request.anySkill") }, ...skills]),
              numberInput("modifier", game.i18n.localize(requests?.form.modifierLabel ?? "FF.Field.modifier")),
            ],
            ...(requests?.form.rows(values) ?? []),
          ],
        },
        memberSection(),
      ],
      submit: t("Request.submit"),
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
