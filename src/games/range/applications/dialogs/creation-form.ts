import { destinationOf, playerField } from "../../../../core/applications/dialogs/destination.ts";
import { documentOptions, textInput, type Option } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { partialSection, STAY } from "../../../../core/applications/dialogs/form.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { openSheet } from "../../../../core/applications/sheets/open.ts";
import { actorAt } from "../../../../core/data/actors.ts";
import { labelled } from "../../../../core/data/descriptions.ts";
import { line, numeral, plural, signed, t } from "../../../../core/platform/language.ts";
import { textOf } from "../../../../core/platform/markup.ts";
import { compact, type Button } from "../../../../core/views/widgets.ts";
import { skillsIn, type Adventurer, type Group } from "../../../../rules/range/adventurer.ts";
import {
  checkStep,
  fillPicks,
  levelWith,
  newAdventurer,
  quotasOf,
  skillsFor,
  STEPS,
  type Picks,
  type Quota,
  type Step,
} from "../../../../rules/range/creation.ts";
import { successChance, successRange } from "../../../../rules/range/odds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { createAdventurer } from "../../commands/create-adventurer.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { origins } from "../../data/origins.ts";
import { defaultSkills } from "../../data/skill-list.ts";
import { rangeText } from "../../data/text.ts";
import { chance } from "../odds.ts";

type Origin = Item.OfType<"origin">;

/** What the form's values come to. */
interface Choices extends Record<"race" | "training", Origin> {
  adventurer: Adventurer;
  quotas: Quota[];
  picks: Picks;
}

interface CreationPage {
  step?: Step;
  /** Each quota of the step, with a row of skills for each group that it can go to. */
  grants?: { id: string; legend: string; groups: Option[][] }[];
  /** The races or trainings, and what the chosen one is and gives. */
  options?: Option[];
  hint?: string;
  gift?: string;
  /** Every skill, on the last page. */
  groups?: (Group & { skills: Option[] })[];
}

function ofKind(known: Origin[], kind: string): Origin[] {
  return known.filter(({ system }) => system.kind === kind);
}

function readChoices(known: Origin[], values: Values, blank?: AdventurerActor): Choices {
  const origin = (kind: string): Origin => {
    const offered = ofKind(known, kind);
    return (
      offered.find(({ uuid }) => uuid === values.text(kind)) ??
      offered[0] ??
      refuse("unknownOrigin", { field: kind, value: "" })
    );
  };
  const [race, training] = [origin("race"), origin("training")];
  // The levels that it started with. After a cut-off click, its own already include the picks.
  const adventurer = blank
    ? { ...blank.system.now, skills: blank.system.replay.start.skills }
    : newAdventurer("", defaultSkills());
  const quotas = quotasOf(
    adventurer,
    { race: race.system.group, training: training.system.group },
    values.ticked("mixed"),
  );
  const ticked = (quota: Quota): string[] =>
    skillsFor(adventurer, quota)
      .filter((skill) => values.ticked(`${quota.id} ${skill.id}`))
      .map(({ name }) => name);
  return {
    race,
    training,
    adventurer,
    quotas,
    picks: Object.fromEntries(quotas.map((quota) => [quota.id, ticked(quota)])),
  };
}

/** Completes every page, keeping whatever the user chose. */
function fill(known: Origin[], values: Values, blank?: AdventurerActor): void {
  const before = readChoices(known, values, blank);
  for (const kind of ["race", "training"]) {
    const offered = ofKind(known, kind);
    const started = before.quotas.some(({ id, step }) => step === kind && before.picks[id]?.length);
    if (!started) values.suggest({ [kind]: offered[Math.floor(Math.random() * offered.length)]?.uuid ?? "" });
  }
  const { adventurer, quotas, picks } = readChoices(known, values, blank);
  const filled = fillPicks(adventurer, quotas, picks, Math.random);
  for (const quota of quotas)
    for (const skill of skillsFor(adventurer, quota))
      values.set(`${quota.id} ${skill.id}`, !!filled[quota.id]?.includes(skill.id));
}

/** What the partial `creation` draws for a step, or without one for looking it all over. */
function pageFacts(known: Origin[], choices: Choices, step: Step | undefined): CreationPage {
  const { adventurer, quotas, picks } = choices;
  const rated = (group: Group): Option[] =>
    skillsIn(adventurer, group.id).map(({ id, name }) => {
      const level = levelWith(adventurer, quotas, picks, id);
      const odds = { range: rangeText(successRange(level)), chance: chance(successChance(level)) };
      return { value: id, label: t("Creation.skill", { name, level: numeral(level), ...odds }) };
    });
  if (!step) return { groups: adventurer.groups.map((group) => ({ ...group, skills: rated(group) })) };
  const grants = quotas
    .filter((quota) => quota.step === step)
    .map(({ id, group, amount, count }) => ({
      id,
      legend: plural("Creation.quota", count, {
        group: group?.name ?? t("Creation.anyGroup"),
        amount: signed(amount),
        picked: picks[id]?.length ?? 0,
      }),
      groups: (group ? [group] : adventurer.groups).map(rated),
    }));
  if (step === "practice") return { step, grants };
  const { description, gift, giftText } = choices[step].system;
  return {
    step,
    grants,
    options: documentOptions(ofKind(known, step)),
    hint: textOf(description),
    gift: gift && labelled(t(step === "race" ? "TraitKind.trait" : "TraitKind.ability"), line(gift, giftText)),
  };
}

/** Guided creation: a page for each step, then one to look it over. */
export async function openCreation(blank?: AdventurerActor): Promise<void> {
  const known = await origins();
  let page = 0;
  return openForm({
    id: `creation-${blank?.uuid ?? "new"}`,
    title: t("Creation.title"),
    width: 620,
    values: { name: blank?.name },
    actions: {
      back: () => (page = Math.max(0, page - 1)),
      fill: (values) => fill(known, values, blank),
    },
    view(values) {
      const choices = readChoices(known, values, blank);
      const step = STEPS[page];
      const who = compact(textInput("name", t("Field.name")), !blank && playerField());
      const rows = step ? [] : [who, line(choices.race.name, choices.training.name)];
      return {
        heading: t("Creation.page", {
          page: page + 1,
          pages: STEPS.length + 1,
          step: t(`Creation.step.${step ?? "review"}`),
        }),
        sections: [{ rows }, partialSection("ff-creation", pageFacts(known, choices, step))],
        extras: compact<Button>(
          page && { action: "back", label: t("Creation.back"), icon: "fa-arrow-left" },
          step && { action: "fill", label: t("Creation.fill"), icon: "fa-shuffle" },
        ),
        submit: t(step ? "Creation.next" : "Creation.submit"),
      };
    },
    async submit(values) {
      const { adventurer, quotas, picks, race, training } = readChoices(known, values, blank);
      const step = STEPS[page];
      if (step) {
        checkStep(adventurer, quotas, step, picks);
        page++;
        return STAY;
      }
      const options = { name: values.text("name"), race: race.uuid, training: training.uuid, picks };
      return openSheet(actorAt(await createAdventurer({ ...options, ...destinationOf(values, blank) })));
    },
  });
}
