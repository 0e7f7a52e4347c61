import { findStack, give } from "../../commands/give.ts";
import { findActor, partyActor } from "../../data/actors.ts";
import { partyMembers } from "../../data/characters.ts";
import { nameOf } from "../../data/secrets.ts";
import { canHold, isLoot } from "../../data/stacks.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import { compact, type Handler } from "../../views/widgets.ts";
import { openForm } from "./form-window.ts";

/** Asks who gets an item, and how many. */
export function openGive(from: AnyActor, id: string, chosen?: AnyActor): Promise<void> {
  const { name, item, free } = findStack(from, id);
  const [party, loot] = [partyActor(), isLoot(from)];
  const isTaken = loot || from === party;
  const members = partyMembers().sort((a, b) => Number(b.isOwner) - Number(a.isOwner));
  const recipients = [...new Set(compact(chosen, !isTaken && party, ...members, party))].filter(
    (actor) => actor !== from && canHold(actor, item) && (actor.isOwner || !loot),
  );
  const options = recipients.map((actor) => ({
    value: actor.uuid,
    label: actor === party ? t("Trade.stash") : nameOf(actor),
  }));
  return openForm({
    id: `trade-${from.uuid}-${id}-${chosen?.id}`,
    title: name,
    values: { to: options[0]?.value, quantity: free },
    partial: "ff-give",
    view: (values) => ({
      options,
      free,
      isTaken,
      isOffer: recipients.some(({ uuid, isOwner }) => uuid === values.text("to") && !isOwner),
    }),
    submit: (values) => give(from, values.text("to"), id, { quantity: values.text("quantity") }),
  });
}

/** What a Give or Take button does. Its value is the actor's UUID and the item's id. */
export const giveAction: Handler<unknown> = (_subject, { value = "" }) => {
  const [uuid, id = ""] = value.split(" ");
  return openGive(findActor(uuid), id);
};
