import { summaryLines } from "../../games/range/data/combat-text.ts";
import { rollAction } from "../../games/range/data/rolls.ts";
import { modifierText, neededText, rangeText } from "../../games/range/data/text.ts";
import { checkResult } from "../../games/worldlines/data/checks.ts";
import { dieText, loanText } from "../../games/worldlines/data/text.ts";
import { oneOf, quote } from "../../rules/input.ts";
import { skillsIn, type Adventurer } from "../../rules/range/adventurer.ts";
import { Plan } from "../../rules/range/combat/kinds.ts";
import { standingModifiers } from "../../rules/range/dice.ts";
import { successRange } from "../../rules/range/odds.ts";
import { modifierTotal } from "../../rules/range/totals.ts";
import { refuse } from "../../rules/refusal.ts";
import { formatPost, POST_FORMATS, type Post, type PostFormat } from "../../rules/table/post-text.ts";
import { Downtime, GAUGES, TRAITS } from "../../rules/worldlines/kinds.ts";
import type { Worldliner } from "../../rules/worldlines/worldliner.ts";
import { line, numeral, signed, t } from "../platform/language.ts";
import { textOf } from "../platform/markup.ts";
import { findActor, findEntry, isActor, isVisible, type ActorLike, type AnyActor, type Located } from "./actors.ts";
import { activityLines, describeEntry } from "./descriptions.ts";

function cardPost({ actor, ledger, entry }: Located): Post {
  const title = t("Entry.by", { name: actor.name, text: describeEntry(ledger, entry) });
  if (Plan.is(entry)) return { title: describeEntry(ledger, entry), lines: summaryLines(entry.story) };
  if (Downtime.is(ledger.root(entry))) return { title, lines: activityLines(ledger.root(entry)) };
  const lines = ledger
    .followUps(entry)
    .flatMap((each) => (!each.rider && isVisible(ledger, each) ? [describeEntry(ledger, each)] : []));
  const action = rollAction(actor, entry);
  if (action) {
    const helpers = action.helpers.map(({ part, name }) => t(`Help.part.${part}`, { name }));
    const result = line(
      t(`Outcome.${action.outcome}`),
      neededText(action.range),
      action.critical && t("Card.critical"),
    );
    return {
      title,
      lines: [line(...action.modifiers.map(modifierText)), ...helpers, ...lines, t("Copy.result", { result })],
    };
  }
  const result = checkResult(actor, entry);
  if (!result) return { title, lines };
  const loan = result.loan && !result.check.loan ? [loanText(result.loan)] : [];
  return {
    title,
    lines: [
      ...loan,
      ...lines,
      t("Copy.result", { result: line(numeral(result.total), t(`Outcome.${result.outcome}`)) }),
    ],
  };
}

/** "Heading: a, b", or nothing when there is nothing to list. */
function listing(name: string, items: readonly string[]): string[] {
  return items.length ? [t("Entry.by", { name, text: items.join(", ") })] : [];
}

const pair = (source: string, value: string | number): string => t("Modifier.line", { source, value });
const namesOf = (things: readonly { name: string }[]): string[] => things.map(({ name }) => name).filter(Boolean);

function adventurerLines(now: Adventurer): string[] {
  const skill = (each: Adventurer["skills"][number]): string =>
    t("Copy.skill", {
      name: each.name,
      level: numeral(each.level),
      range: rangeText(successRange(modifierTotal(standingModifiers(now, each)))),
    });
  const grouped = now.groups.flatMap(({ id }) => skillsIn(now, id));
  return [
    line(
      pair(t("Field.fatigue"), now.fatigue),
      pair(t("Field.corruption"), now.corruption),
      pair(t("Field.experience"), now.experience.length),
    ),
    ...now.groups.flatMap(({ id, name }) => listing(name, skillsIn(now, id).map(skill))),
    ...listing(t("Sheet.ungrouped"), now.skills.filter((each) => !grouped.includes(each)).map(skill)),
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
      now.gear.map((gear) => t("Copy.gear", { ...gear, quality: t(`Quality.${gear.quality}`) })),
    ),
    ...listing(t("Trait.heading"), namesOf(now.traits)),
  ];
}

function worldlinerLines(now: Worldliner): string[] {
  return [
    ...GAUGES.flatMap((type) => (now[type] ? [t("Worldliner.gauge", { name: t(`Field.${type}`), ...now[type] })] : [])),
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

/** The story without its secret blocks, which are not for a forum. */
function storyOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  const story = textOf(body.innerHTML).trim();
  return story ? listing(t("Tab.story"), [story]) : [];
}

function characterPost(actor: AnyActor): Post {
  const { name } = actor;
  if (!actor.testUserPermission(game.user, "OBSERVER")) refuse("notOwner", { name });
  if (isActor(actor, "worldliner"))
    return { title: name, lines: [...worldlinerLines(actor.system.now), ...storyOf(actor.system.story)] };
  if (!isActor(actor, "adventurer")) refuse("notCharacter", { name: quote(name) });
  const { race, training, now, story } = actor.system;
  return { title: line(name, race, training), lines: [...adventurerLines(now), ...storyOf(story)] };
}

/** A card (by its id) or a character, ready to paste. */
export function text(subject: ActorLike, format: PostFormat = "plain"): string {
  // A name may hold a "#" too.
  const isId = typeof subject === "string" && subject.includes("#") && !game.actors.getName(subject);
  const post = isId ? cardPost(findEntry(subject)) : characterPost(findActor(subject));
  return formatPost(post, oneOf(format, "format", POST_FORMATS));
}
