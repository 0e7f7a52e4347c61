import {
  checkbox,
  namedOptions,
  numberInput,
  optionsFor,
  select,
  textArea,
  textInput,
  type Cell,
} from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { listed, plural, t } from "../../../../core/platform/language.ts";
import { isOn } from "../../../../core/platform/settings.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { skillsIn } from "../../../../rules/range/adventurer.ts";
import { findGroup } from "../../../../rules/range/find.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { editMark } from "../../commands/edit-mark.ts";
import { rest } from "../../commands/rest.ts";
import { scar } from "../../commands/scar.ts";
import type { AdventurerActor } from "../../data/actors.ts";

export function openRest(actor: AdventurerActor): Promise<void> {
  return openForm({
    id: `rest-${actor.uuid}`,
    title: t("Rest.title", { name: actor.name }),
    values: { length: "short", sheltered: true, corruption: "0" },
    view(values) {
      const healing = actor.system.now.wounds.filter(({ stabilised }) => stabilised).map(({ name }) => name);
      const rows =
        values.text("length") === "short"
          ? [checkbox("sheltered", t("Rest.sheltered")), t("Rest.shortHint")]
          : compact<Cell>(
              t("Rest.longHint"),
              healing.length && t("Rest.heals", { wounds: listed(healing) }),
              numberInput("corruption", t("Rest.corruption")),
            );
      return {
        sections: [{ rows: [select("length", t("Field.rest"), optionsFor("Rest", ["short", "long"])), ...rows] }],
        submit: t("Rest.submit"),
      };
    },
    submit: (values) =>
      values.text("length") === "short"
        ? rest(actor, "short", { sheltered: values.ticked("sheltered") })
        : rest(actor, "long", { corruption: values.amount("corruption") }),
  });
}

export function openScar(actor: AdventurerActor, groupId: string): Promise<void> {
  return openForm({
    id: `scar-${actor.uuid}-${groupId}`,
    title: t("Scar.title", { group: findGroup(actor.system.now, groupId).name }),
    view() {
      const { now } = actor.system;
      const cleared = now.wounds.filter(({ group }) => isOn("scarClearsAll") || group === groupId).length;
      const price = plural("Scar.price", cleared, { skills: listed(skillsIn(now, groupId).map(({ name }) => name)) });
      return { sections: [{ rows: [price, textInput("text", t("Scar.text"))] }], submit: t("Scar.submit") };
    },
    submit: (values) => scar(actor, groupId, { text: values.text("text") }),
  });
}

/** Edits a wound, a scar or an experience. */
export function openMark(actor: AdventurerActor, id: string): Promise<void> {
  const { wounds, scars, experience, groups } = actor.system.now;
  const wound = wounds.find((mark) => mark.id === id);
  const scar = scars.find((mark) => mark.id === id);
  const mark =
    wound ?? scar ?? experience.find((mark) => mark.id === id) ?? refuse("unknownMark", { name: actor.name });
  const title = t(wound ? "Wound.title" : scar ? "Scar.one" : "Field.experience");
  const rows = wound
    ? compact(
        textInput("name", t("Field.name")),
        select("group", t("Field.group"), namedOptions(groups)),
        wound.stabilised && game.user.isGM && checkbox("reopen", t("Wound.reopen")),
      )
    : [textArea("name", title, { bare: true })];
  return openForm({
    id: `mark-${actor.uuid}-${id}`,
    title,
    values: { name: mark.name, group: wound?.group },
    view: () => ({ sections: [{ rows }], submit: t("Common.save") }),
    submit: (values) =>
      editMark(actor, id, {
        name: values.text("name"),
        group: values.optional("group"),
        reopen: values.ticked("reopen"),
      }),
  });
}
