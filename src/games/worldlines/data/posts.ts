import { listing, namesOf, pair, storyLines } from "../../../core/data/posts.ts";
import { line, signed, t } from "../../../core/platform/language.ts";
import type { Post } from "../../../rules/table/post-text.ts";
import { TRAITS } from "../../../rules/worldlines/kinds.ts";
import type { Worldliner } from "../../../rules/worldlines/worldliner.ts";
import type { WorldlinerActor } from "./actors.ts";
import type { CheckResult } from "./checks.ts";
import { dieText, gaugeTexts, loanText, verdictText } from "./text.ts";

function worldlinerLines(now: Worldliner): string[] {
  return [
    ...gaugeTexts(now),
    ...TRAITS.map((trait) =>
      line(
        dieText(trait, now.traits[trait]),
        ...now.skills.filter((skill) => skill.trait === trait).map(({ name, bonus }) => pair(name, signed(bonus))),
      ),
    ),
    ...listing(
      t("Field.equipment"),
      now.equipment.map(({ name, bonus }) => pair(name, signed(bonus))),
    ),
    ...listing(t("Phase.statuses"), namesOf(now.statuses)),
    ...listing(t("Consequence.heading"), namesOf(now.consequences)),
  ];
}

export function worldlinerPost({ name, system }: WorldlinerActor): Post {
  return { title: name, lines: [...worldlinerLines(system.now), ...storyLines(system.story)] };
}

export function checkPost(result: CheckResult, { title, lines }: Post): Post {
  const loan = result.loan && !result.check.loan ? [loanText(result.loan)] : [];
  return { title, lines: [...loan, ...lines, t("Copy.result", { result: verdictText(result) })] };
}
