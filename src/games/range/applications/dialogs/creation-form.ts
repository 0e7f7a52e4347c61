import { destinationOf, playerField } from "../../../../core/applications/dialogs/destination.ts";
import { documentOptions, type Field, type Option } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { STAY } from "../../../../core/applications/dialogs/form.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { openSheet } from "../../../../core/applications/sheets/open.ts";
import { actorAt } from "../../../../core/data/actors.ts";
import { labelled } from "../../../../core/data/descriptions.ts";
import { line, numeral, plural, signed, t } from "../../../../core/platform/language.ts";
import { textOf } from "../../../../core/platform/markup.ts";
import type { Optional } from "../../../../core/views/widgets.ts";
import { skillsIn, type Adventurer } from "../../../../rules/range/adventurer.ts";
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

interface Odds {
  level: string;
  range: string;
  chance: string;
  /** The chance in 36ths, for its bar. */
  ways: number;
}

interface GroupView {
  name: string;
  quotas: string[];
  skills: (Odds & { picks: (Odds & { id: string; amount: string })[] })[];
}

/** What the partial `ff-creation` draws of a page. The last has no `step`. */
interface PageFacts {
  step?: string;
  groups: GroupView[];
  player?: Optional<Field>;
  /** The origins on offer, with what the chosen one is and gives. */
  options?: Option[];
  hint?: string;
  gift?: string;
}

/** Guided creation: a page for each step, then one to look it over. It holds nothing but the form's values. */
class GuidedCreation {
  page = 0;
  readonly #origins: Origin[];
  readonly #blank?: AdventurerActor;

  constructor(known: Origin[], blank?: AdventurerActor) {
    this.#origins = known;
    this.#blank = blank;
  }

  /** The character with the levels that it started with. After a cut-off click, its own already include the picks. */
  get #adventurer(): Adventurer {
    const blank = this.#blank?.system;
    return blank ? { ...blank.now, skills: blank.replay.start.skills } : newAdventurer("", defaultSkills());
  }

  #offered(kind: string): Origin[] {
    return this.#origins.filter(({ system }) => system.kind === kind);
  }

  origin(kind: "race" | "training", values: Values): Origin {
    const offered = this.#offered(kind);
    return (
      offered.find(({ uuid }) => uuid === values.text(kind)) ??
      offered[0] ??
      refuse("unknownOrigin", { field: kind, value: "" })
    );
  }

  #quotas(values: Values): Quota[] {
    return quotasOf(
      this.#adventurer,
      {
        race: this.origin("race", values).system.group,
        training: this.origin("training", values).system.group,
      },
      values.ticked("mixed"),
    );
  }

  picks(values: Values): Picks {
    const ticked = (quota: Quota): string[] =>
      skillsFor(this.#adventurer, quota)
        .filter((skill) => values.ticked(`${quota.id} ${skill.id}`))
        .map(({ name }) => name);
    return Object.fromEntries(this.#quotas(values).map((quota) => [quota.id, ticked(quota)]));
  }

  /** Completes this page and those after it, keeping whatever the user chose. `afresh` keeps nothing. */
  fill(values: Values, afresh?: boolean): void {
    for (const kind of ["race", "training"] as const) {
      const offered = this.#offered(kind);
      const started = this.#quotas(values).some(({ id, step }) => step === kind && this.picks(values)[id]?.length);
      if (afresh || (!started && !values.touched.has(kind)))
        values.set(kind, offered[Math.floor(Math.random() * offered.length)]?.uuid ?? "");
    }
    const quotas = this.#quotas(values);
    const filled = fillPicks(this.#adventurer, quotas, afresh ? {} : this.picks(values), Math.random);
    for (const quota of quotas) {
      for (const skill of skillsFor(this.#adventurer, quota))
        values.set(`${quota.id} ${skill.id}`, !!filled[quota.id]?.includes(skill.id));
    }
  }

  checkPage(values: Values): void {
    const step = STEPS[this.page];
    if (step) checkStep(this.#adventurer, this.#quotas(values), step, this.picks(values));
  }

  /** Every skill's odds so far, beside what each of this page's picks would make them. */
  #groups(values: Values): GroupView[] {
    const adventurer = this.#adventurer;
    const quotas = this.#quotas(values);
    const picks = this.picks(values);
    const odds = (skill: string, tried?: Picks): Odds => {
      const level = levelWith(adventurer, quotas, { ...picks, ...tried }, skill);
      const ways = successChance(level);
      return { level: numeral(level), range: rangeText(successRange(level)), chance: chance(ways), ways };
    };
    return adventurer.groups.map((each) => {
      const offered = quotas.filter(({ step, group = each }) => step === STEPS[this.page] && group.id === each.id);
      return {
        name: each.name,
        quotas: offered.map(({ id, group, amount, count }) =>
          plural("Creation.quota", count, {
            group: group?.name ?? t("Creation.anyGroup"),
            amount: signed(amount),
            picked: picks[id]?.length ?? 0,
          }),
        ),
        skills: skillsIn(adventurer, each.id).map((skill) => ({
          ...skill,
          ...odds(skill.id),
          picks: offered.map(({ id, amount }) => ({
            id,
            amount: signed(amount),
            ...odds(skill.id, { [id]: [skill.id] }),
          })),
        })),
      };
    });
  }

  facts(values: Values): PageFacts {
    const step = STEPS[this.page];
    const groups = this.#groups(values);
    if (!step) return { groups, player: !this.#blank && playerField() };
    if (step === "practice") return { step, groups };
    const { system } = this.origin(step, values);
    return {
      step,
      groups,
      options: documentOptions(this.#offered(step)),
      hint: textOf(system.description),
      gift:
        system.gift &&
        labelled(t(step === "race" ? "TraitKind.trait" : "TraitKind.ability"), line(system.gift, system.giftText)),
    };
  }
}

export async function openCreation(blank?: AdventurerActor): Promise<void> {
  const creation = new GuidedCreation(await origins(), blank);
  const last = STEPS.length;
  return openForm({
    id: `creation-${blank?.uuid ?? "new"}`,
    title: t("Creation.title"),
    width: 760,
    values: { name: blank?.name },
    actions: {
      back: () => (creation.page = Math.max(0, creation.page - 1)),
      fill: (values) => creation.fill(values),
      random(values) {
        creation.fill(values, true);
        creation.page = last;
      },
    },
    partial: "ff-creation",
    view: (values) => ({
      banner: line(creation.origin("race", values).name, creation.page && creation.origin("training", values).name),
      stepName: t(`Creation.step.${STEPS[creation.page] ?? "review"}`),
      pages: last + 1,
      ...creation.facts(values),
      page: creation.page + 1,
    }),
    async submit(values) {
      creation.checkPage(values);
      if (creation.page < last) return (creation.page++, STAY);
      const [race, training] = [creation.origin("race", values).uuid, creation.origin("training", values).uuid];
      const options = {
        name: values.text("name"),
        race,
        training,
        picks: creation.picks(values),
        ...destinationOf(values, blank),
      };
      return openSheet(actorAt(await createAdventurer(options)));
    },
  });
}
