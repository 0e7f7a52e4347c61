import { errorMessage } from "../../../../core/applications/buttons.ts";
import { checkbox, namedOptions, textInput, type Field } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { line, listed, plural, t } from "../../../../core/platform/language.ts";
import { isOn } from "../../../../core/platform/settings.ts";
import type { Given } from "../../../../rules/options.ts";
import { findGroup } from "../../../../rules/range/find.ts";
import { scarPrice } from "../../../../rules/range/recovery.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { editMark } from "../../commands/edit-mark.ts";
import { joinRest } from "../../commands/join-rest.ts";
import { previewRest, rest, woundsAtRest, type REST_OPTIONS } from "../../commands/rest.ts";
import { scar } from "../../commands/scar.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { effectsText } from "../../data/text.ts";
import { placeOptions, restFacts } from "./rest-fields.ts";

/** A box for each wound that a long rest would heal. Each starts ticked. */
function healFields(actor: AdventurerActor, values: Values): Field[] {
  return woundsAtRest(actor)
    .filter(({ stabilised }) => stabilised)
    .map(({ id, name }) => {
      values.suggest({ [id]: true });
      return checkbox(id, t("Rest.heal", { name }));
    });
}

function untreated(actor: AdventurerActor, values: Values): string[] {
  return healFields(actor, values)
    .map(({ name }) => name)
    .filter((id) => !values.ticked(id));
}

function restArguments(actor: AdventurerActor, values: Values): ["short" | "long", Given<typeof REST_OPTIONS>] {
  return values.text("length") === "short"
    ? ["short", placeOptions(values)]
    : [
        "long",
        { place: values.optional("place"), corruption: values.amount("corruption"), keep: untreated(actor, values) },
      ];
}

/** What the rest will do, once its fields can be read. */
function restPreview(actor: AdventurerActor, values: Values): string {
  try {
    const what = effectsText(previewRest(actor, ...restArguments(actor, values)));
    return what ? t("Rest.preview", { what }) : t("Rest.nothing");
  } catch (error) {
    return errorMessage(error);
  }
}

export function openRest(actor: AdventurerActor): Promise<void> {
  return openForm({
    id: `rest-${actor.uuid}`,
    title: t("Rest.title", { name: actor.name }),
    values: { length: "short", sheltered: true, corruption: "0" },
    partial: "ff-rest",
    view: (values) => ({ ...restFacts(values), rows: healFields(actor, values), preview: restPreview(actor, values) }),
    submit: (values) => rest(actor, ...restArguments(actor, values)),
  });
}

/** Joins a party's long rest, choosing which wounds heal. */
export function openJoin(actor: AdventurerActor, id: string, price?: string): Promise<void> {
  return openForm({
    id: `join-${actor.uuid}-${id}`,
    title: t("Rest.title", { name: actor.name }),
    view: (values) => ({ rows: healFields(actor, values), submit: line(t("PartyRest.join"), price) }),
    submit: (values) => joinRest(actor, id, { keep: untreated(actor, values) }),
  });
}

export function openScar(actor: AdventurerActor, groupId: string): Promise<void> {
  return openForm({
    id: `scar-${actor.uuid}-${groupId}`,
    title: t("Scar.title", { group: findGroup(actor.system.now, groupId).name }),
    view() {
      const { wounds, skills } = scarPrice(actor.system.now, groupId, isOn("scarClearsAll"));
      const names = listed(skills.map(({ name }) => name));
      const price = plural(names ? "Scar.price" : "Scar.noLevels", wounds.length, { skills: names });
      return { rows: [price, textInput("text", t("Scar.text"))], submit: t("Scar.submit") };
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
  return openForm({
    id: `mark-${actor.uuid}-${id}`,
    title,
    values: { name: mark.name, group: wound?.group },
    partial: "ff-mark",
    view: () => ({ title, wound, groups: namedOptions(groups) }),
    submit: (values) =>
      editMark(actor, id, {
        name: values.text("name"),
        group: values.optional("group"),
        reopen: values.ticked("reopen"),
      }),
  });
}
