import { answerLines } from "../../../core/data/answers.ts";
import { listing, namesOf, pair, storyLines } from "../../../core/data/posts.ts";
import type { Located } from "../../../core/data/types.ts";
import { line, numeral, quoted, t } from "../../../core/platform/language.ts";
import { groupOf, skillsIn, type Adventurer } from "../../../rules/range/adventurer.ts";
import { standingModifiers } from "../../../rules/range/dice.ts";
import { successRange } from "../../../rules/range/odds.ts";
import type { PartyRest } from "../../../rules/range/party-kinds.ts";
import { modifierTotal } from "../../../rules/range/totals.ts";
import type { Post } from "../../../rules/table/post-text.ts";
import type { AdventurerActor } from "./actors.ts";
import { outcomeText } from "./outcome-text.ts";
import type { RollAction } from "./rolls.ts";
import { modifierText, neededText, rangeText, restText } from "./text.ts";

function adventurerLines(now: Adventurer): string[] {
  const skill = (each: Adventurer["skills"][number]): string =>
    t("Copy.skill", {
      name: each.name,
      level: numeral(each.level),
      range: rangeText(successRange(modifierTotal(standingModifiers(now, each)))),
    });
  return [
    line(
      pair(t("Field.fatigue"), now.fatigue),
      pair(t("Field.corruption"), now.corruption),
      pair(t("Field.experience"), now.experience.length),
    ),
    ...now.groups.flatMap(({ id, name }) => listing(name, skillsIn(now, id).map(skill))),
    ...listing(t("Sheet.ungrouped"), now.skills.filter((each) => !groupOf(now, each)).map(skill)),
    ...listing(
      t("Field.wounds"),
      now.wounds.map(({ name, stabilised }) => line(name, stabilised && t("Wound.stabilised"))),
    ),
    ...listing(
      t("Scar.heading"),
      now.scars.map(({ name }) => name || t("Scar.one")),
    ),
    ...listing(
      t("Gear.heading"),
      now.gear.map((gear) =>
        t(gear.kind === "gear" ? "Copy.gear" : "Copy.supply", {
          ...gear,
          kind: t(`GearKind.${gear.kind}`),
          quality: t(`Quality.${gear.quality}`),
        }),
      ),
    ),
    ...listing(t("Trait.heading"), namesOf(now.traits)),
  ];
}

export function adventurerPost({ name, system }: AdventurerActor): Post {
  const { race, training, now, story } = system;
  return { title: line(name, race, training), lines: [...adventurerLines(now), ...storyLines(story)] };
}

export function rollPost(action: RollAction, { title, lines }: Post, remarks: readonly string[]): Post {
  const helpers = action.helpers.map(({ part, name }) => t(`Help.part.${part}`, { name }));
  const result = line(outcomeText(action), neededText(action.range), action.critical && t("Card.critical"));
  return {
    title,
    lines: [
      line(...action.modifiers.map(modifierText)),
      ...helpers,
      ...lines,
      ...remarks,
      t("Copy.result", { result }),
    ],
  };
}

export function partyRestPost(found: Located<PartyRest>): Post {
  return {
    title: line(restText(found.entry), quoted(found.entry.text)),
    lines: answerLines(found, () => t("PartyRest.rested")),
  };
}
