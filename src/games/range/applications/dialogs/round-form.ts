import { tickOf, tickRows } from "../../../../core/applications/dialogs/clock-form.ts";
import type { Cell } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { Focus } from "../../../../core/applications/dialogs/form.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { line, listed, t } from "../../../../core/platform/language.ts";
import type { Button, Optional } from "../../../../core/views/widgets.ts";
import type { Threat } from "../../../../rules/range/combat/kinds.ts";
import { postRound } from "../../commands/combat/post-round.ts";
import { harmText } from "../../data/combat-text.ts";
import { readFight } from "../../data/fights.ts";
import { dangerText, latestWording, postOf, threatened } from "../../data/round-posts.ts";
import { knownRound, readRound, type RoundInPlay } from "../../data/rounds.ts";
import {
  stockThreats,
  threatFacts,
  threatOf,
  threatValues,
  type ThreatFacts,
  type ThreatWording,
} from "./threat-fields.ts";

/** What the partial `ff-round-threat` draws. */
interface ThreatRow extends ThreatFacts {
  text?: string;
  number: number;
  /** The names of its foes. */
  behind: string;
  danger: Optional<string>;
  ticks: boolean;
  rows: Cell[][];
}

function threatRow(values: Values, round: RoundInPlay, prefix: string, number: number): ThreatRow {
  const { text, foes, victims, group } = threatOf(prefix, round, values);
  const [wounds = 0, fatigue = 0] = ["wounds", "fatigue"].map((name) => values.number(`${prefix}${name}`));
  const references = victims.map((uuid) => ({ uuid, name: "" }));
  const danger = dangerText(threatened({ victims: references, harm: { wounds, fatigue, group } }, round));
  const behind = round.enemies.flatMap(({ uuid, foe }) => (foes.includes(uuid) ? foe.name : []));
  return {
    ...threatFacts(prefix, round, values),
    text,
    number,
    behind: listed(behind),
    danger,
    ticks: !!tickOf(values, prefix),
    rows: tickRows(values, prefix),
  };
}

/** Opens the dialog in which the round is written and posted. It starts with the threats that carry over. */
export function openRound(combat: AnyCombat): Promise<void> {
  const whole = (back = 0): RoundInPlay => readRound(readFight(combat), readFight(combat).acting - back);
  const now = (): RoundInPlay => knownRound(whole());
  const posted = postOf(readFight(combat));
  /** The threats on show, by their fields' prefix, with the stored version that each was filled from. */
  const rows = new Map<string, Threat | undefined>();
  /** The ids of the stored threats that have had a row, so that a removed one stays away. */
  const met = new Set<string>();
  let added = 0;

  function add(values: Values, wording: ThreatWording, stored?: Threat): string {
    const prefix = `threat${++added}-`;
    rows.set(prefix, stored);
    for (const [name, value] of threatValues(prefix, wording)) values.set(name, value);
    return prefix;
  }

  /** Follows what was written or has lapsed elsewhere, except in a row that the user has changed. */
  function catchUp(values: Values, { threats }: RoundInPlay): void {
    for (const [prefix, stored] of rows) {
      const isChanged = [...values.touched].some((name) => name.startsWith(prefix));
      if (!stored || isChanged || threats.some(({ key }) => key === stored.key)) continue;
      rows.delete(prefix);
      met.delete(stored.id);
    }
    for (const threat of threats.filter(({ id }) => !met.has(id))) {
      met.add(threat.id);
      add(values, threat, threat);
    }
  }

  /** The threats that one click adds, less those on show. Of several with the same words, only the first is offered. */
  function offered(values: Values, action: string): ThreatWording[] {
    const round = now();
    const shown = Array.from(rows.keys(), (prefix) => threatOf(prefix, round, values));
    const all: ThreatWording[] = action === "stock" ? stockThreats(round) : knownRound(whole(1)).threats;
    return all
      .filter(
        ({ text, foes }) =>
          !shown.some((row) => row.text === text && foes.every(({ uuid }) => row.foes.includes(uuid))),
      )
      .filter(({ text }, index, left) => left.findIndex((each) => each.text === text) === index);
  }

  /** Adds an offered threat. A stock one falls on whoever is least threatened so far. */
  function take(values: Values, action: string, text: string): void {
    const wording = offered(values, action).find((each) => each.text === text);
    const load = (uuid: string): number => [...rows.keys()].filter((row) => values.ticked(`${row}${uuid}`)).length;
    const victims = now()
      .fighters.flatMap(({ actor: { uuid, name }, away, hidden }) => (away || hidden ? [] : { uuid, name }))
      .sort((a, b) => load(a.uuid) - load(b.uuid));
    if (wording) add(values, action === "stock" ? { ...wording, victims: victims.slice(0, 1) } : wording);
  }

  function offers(values: Values, action: string): Partial<Button>[] {
    return offered(values, action).map(({ text, foes, harm }) => ({
      label: text,
      price: line(listed(foes.map(({ name }) => name)), harmText(harm)),
    }));
  }

  return openForm({
    id: `round-${combat.id}`,
    title: t("Round.title"),
    width: 520,
    values: { text: posted && latestWording(posted).text },
    actions: {
      add: (values) => new Focus(`${add(values, { foes: [], victims: [] })}text`),
      drop(_values, prefix) {
        rows.delete(prefix);
        return new Focus("text");
      },
      stock: (values, text) => take(values, "stock", text),
      repeat: (values, text) => take(values, "repeat", text),
    },
    partial: "ff-round",
    view(values) {
      const round = now();
      catchUp(values, round);
      return {
        number: round.number,
        threats: [...rows.keys()].map((prefix, index) => threatRow(values, round, prefix, index + 1)),
        repeat: offers(values, "repeat"),
        stock: offers(values, "stock"),
        posted: postOf(readFight(combat)),
      };
    },
    submit(values) {
      const round = whole();
      const threats = Array.from(rows, ([prefix, stored]) => ({ id: stored?.id, ...threatOf(prefix, round, values) }));
      return postRound(combat, { text: values.text("text"), threats });
    },
  });
}
