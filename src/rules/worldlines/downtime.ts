import { findByName, LIMITS, oneOf, quote, requiredText, signedChange } from "../input.ts";
import type { Draft, Entry } from "../ledger/entry.ts";
import { idOf, nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { firstFreeTopic } from "../ledger/write.ts";
import { refuse } from "../refusal.ts";
import { findExpertise } from "./edits.ts";
import { ACTIVITIES, Activity, Downtime, DowntimeClose, GAUGES, type Change } from "./kinds.ts";
import { MAX_BONUS, type Worldliner } from "./worldliner.ts";

/** Opens a Downtime Phase. Its slot is named after the last one's close, so two tabs cannot open two. */
export function draftDowntime(party: Ledger, text?: string): Draft {
  const last = party.all(DowntimeClose).at(-1);
  return Downtime.draft({
    topic: `downtime-${last ? nonceOf(last) : 0}`,
    needs: last && [last.key],
    text,
    gm: true,
  });
}

export function draftDowntimeClose(downtime: Entry): Draft {
  return DowntimeClose.draft({ topic: `close-${nonceOf(downtime)}`, of: downtime.key, gm: true });
}

/** The slot of a character's next activity. A stale tab gets one that is already taken. */
export function activityTopic(ledger: Ledger, downtime: Entry): string {
  return firstFreeTopic(ledger, `activity-${nonceOf(downtime)}`);
}

export interface ActivityOptions {
  text?: string;
  /** The skill that is trained, and how much its bonus rises: by default 1. */
  skill?: string;
  raise?: number | string;
  /** What is crafted. */
  item?: { name?: string };
  /** The consequence that is dealt with and closed, by id or text. */
  close?: string;
}

export function draftActivity(
  worldliner: Worldliner,
  downtime: Entry,
  wanted: unknown,
  options: ActivityOptions,
): Draft {
  const activity = oneOf(wanted, "activity", ACTIVITIES);
  const changes: Change[] = [];
  const needs = [idOf(downtime)];
  for (const type of activity === "rest" ? GAUGES : []) {
    const gauge = worldliner[type];
    if (gauge && gauge.value < gauge.max) changes.push({ type, to: gauge.max });
  }
  if (activity === "training" && (options.skill ?? options.raise) !== undefined) {
    const { id, name } = findExpertise(worldliner, requiredText(options.skill, "skill"));
    const by = signedChange(options.raise ?? 1, "bonus", MAX_BONUS);
    if (by) changes.push({ type: "bonus", id, name, by });
  }
  if (activity === "consequence" && options.close !== undefined) {
    const { id, name, from } =
      findByName(worldliner.consequences, options.close) ??
      refuse("unknownConsequence", { name: worldliner.name, value: quote(options.close) });
    changes.push({ type: "close", id, name });
    needs.push(from);
  }
  const item = activity === "crafting" ? requiredText(options.item?.name, "item", LIMITS.name) : undefined;
  return Activity.draft({
    about: idOf(downtime),
    needs,
    activity,
    item,
    changes,
    text: options.text,
  });
}
