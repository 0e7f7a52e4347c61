import {
  checkbox,
  namedOptions,
  optionsFor,
  select,
  type Field,
  type Option,
} from "../../../../core/applications/dialogs/fields.ts";
import { Phrases } from "../../../../core/applications/dialogs/phrases.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { labelled } from "../../../../core/data/descriptions.ts";
import { listed, t } from "../../../../core/platform/language.ts";
import { groupsOf, MAX_MARKS } from "../../../../rules/range/adventurer.ts";
import { noDepartures, stillPossible } from "../../../../rules/range/combat/departures.ts";
import { armourFor } from "../../../../rules/range/combat/foe.ts";
import type { Departures } from "../../../../rules/range/combat/kinds.ts";
import { propose, type Proposal } from "../../../../rules/range/combat/proposal.ts";
import {
  woundedGroup,
  type ActionSummary,
  type FoeSummary,
  type ThreatSummary,
} from "../../../../rules/range/combat/summary.ts";
import { MAX_WEARINESS } from "../../../../rules/range/odds.ts";
import { amountPhrase, type Controls } from "../../data/round-story.ts";
import { knownRound, type RoundInPlay } from "../../data/rounds.ts";

// The controls in the resolve screen's sentences. Each is named "<what it sets> <id or UUID>".

/** The earlier choices, and over them the controls that the user has changed. The rest follows the proposal. */
export function decisionsOf(round: RoundInPlay, values: Values, earlier = noDepartures()): Departures {
  const chosen = structuredClone(earlier);
  const toggled = (list: string[], item: string, on: boolean): string[] =>
    on ? [...new Set([...list, item])] : list.filter((each) => each !== item);
  const { threats } = propose(round);
  for (const name of values.touched) {
    const [what = "", id = "", victim = ""] = name.split(" ");
    const value = values.text(name);
    if (what === "hit") chosen.hits[id] = value || null;
    else if (what === "armour") chosen.armour[id] = Number(value);
    else if (what === "course") chosen.flee = toggled(chosen.flee, id, value === "flees");
    else {
      const threat = (chosen.threats[id] ??= {});
      const usual = threats.find((each) => each.threat.id === id)?.victims.map(({ ledger }) => ledger.uuid);
      if (what === "victim") threat.victims = toggled(threat.victims ?? usual ?? [], victim, values.ticked(name));
      else if (what === "happens") threat.happens = value === "yes";
      else if (what === "group") threat.group = value;
      else if (what === "wounds" || what === "fatigue") threat[what] = Number(value);
    }
  }
  return stillPossible(round, chosen);
}

function amounts(what: Parameters<typeof amountPhrase>[0], most: number): Option[] {
  return Array.from({ length: most + 1 }, (_, count) => ({ value: String(count), label: amountPhrase(what, count) }));
}

export class ResolveControls implements Controls {
  readonly phrases = new Phrases();
  readonly proposal: Proposal;
  readonly known: RoundInPlay;

  constructor(
    round: RoundInPlay,
    private readonly decisions: Departures,
    private readonly values: Values,
  ) {
    this.proposal = propose(round, decisions);
    this.known = knownRound(round);
  }

  #select(name: string, label: string, value: string | number, options: Option[]): string {
    this.values.set(name, String(value));
    return this.phrases.slot(select(name, label, options));
  }

  /** Who is hit gives a boss's secrets away, so at a table with no GM it goes as proposed. */
  hit({ id, name }: ActionSummary): string | undefined {
    const attack = this.proposal.attacks.find(({ action }) => action.id === id);
    const targets = this.known.enemies.filter((enemy) => enemy.foe.status !== "dead" || enemy === attack?.hit);
    if (!attack || !game.user.isGM || !targets.length) return undefined;
    return this.#select(`hit ${id}`, t("Resolve.hits", { name }), attack.hit?.uuid ?? "", [
      { value: "", label: t("Summary.nobody") },
      ...targets.map(({ uuid, foe }) => ({ value: uuid, label: foe.name })),
    ]);
  }

  foe({ uuid = "", name, armour = 0, hitBy = [] }: FoeSummary): ReturnType<Controls["foe"]> {
    const foe = this.known.enemies.find((enemy) => enemy.uuid === uuid)?.foe;
    const most = foe ? armourFor(foe, hitBy.length) : 0;
    const courses = optionsFor("Summary.course", ["fights", "flees"]);
    const course = this.decisions.flee.includes(uuid) ? "flees" : "fights";
    return {
      armour: most
        ? this.#select(`armour ${uuid}`, t("Resolve.armour", { name }), armour, amounts("armour", most))
        : "",
      course: this.#select(`course ${uuid}`, t("Resolve.course", { name }), course, courses),
    };
  }

  #decided(id: string | undefined): Proposal["threats"][number] | undefined {
    return this.proposal.threats.find(({ threat }) => threat.id === id);
  }

  threat({
    id = "",
    text,
    happens,
    victims,
    fatigue = [],
    groups = [],
  }: ThreatSummary): ReturnType<Controls["threat"]> {
    const decided = this.#decided(id);
    const harm = decided?.harm ?? { wounds: 0, fatigue: 0 };
    const offered = groupsOf(this.known.fighters.map(({ adventurer }) => adventurer));
    const first = decided?.victims.find(({ hidden }) => game.user.isGM || !hidden);
    const group = offered.find((each) => each.id === harm.group) ?? (first && woundedGroup(first.adventurer, harm));
    const control = (what: string, value: string | number, options: Option[]): string =>
      this.#select(`${what} ${id}`, labelled(t(`Resolve.threat.${what}`), text), value, options);
    const names = victims.length ? listed(victims) : t("Summary.nobody");
    return {
      happens: control("happens", happens ? "yes" : "no", optionsFor("Summary.happens", ["yes", "no"])),
      victims: this.phrases.slot({
        action: "victims",
        value: id,
        label: names,
        name: t("Resolve.victims", { names, text }),
        expanded: this.values.get("unfolded") === id ? "true" : "false",
      }),
      wounds: control("wounds", harm.wounds, amounts("wounds", MAX_MARKS)),
      fatigue: control("fatigue", harm.fatigue, amounts("fatigue", MAX_WEARINESS)),
      group: control("group", group?.id ?? "", namedOptions(offered)),
      counts: [victims.length, group ? harm.wounds : 0],
      isExact: fatigue.every((by) => by === harm.fatigue) && groups.every((name) => name === group?.name),
    };
  }

  /** A box for each character, under the threat whose victims are being chosen. */
  victimBoxes({ id, happens }: ThreatSummary): Field[][] {
    if (!happens || this.values.get("unfolded") !== id) return [];
    const boxes = this.known.fighters.map((fighter) => {
      const name = `victim ${id} ${fighter.actor.uuid}`;
      this.values.set(name, !!this.#decided(id)?.victims.includes(fighter));
      return checkbox(name, fighter.adventurer.name);
    });
    return [boxes.sort((a, b) => a.label.localeCompare(b.label))];
  }
}
