import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { actorsOf } from "../../../../core/data/actors.ts";
import { isVisible } from "../../../../core/data/secrets.ts";
import { isPlayedByUser, isPlayerCharacter } from "../../../../core/data/sharing.ts";
import { quoted } from "../../../../core/platform/language.ts";
import type { CardType } from "../../../../core/views/cards.ts";
import { closeOf } from "../../../../rules/worldlines/downtime-phase.ts";
import { endDowntime } from "../../commands/end-downtime.ts";
import { activityTexts } from "../../data/text.ts";
import { openActivity } from "../dialogs/scene-forms.ts";

/** What the template `games/worldlines/chat/downtime` draws. */
interface DowntimeCard {
  open: boolean;
  /** It opened a phase that has closed since, and leaves the rest to the summary. */
  isOver: boolean;
  quote?: string;
  rows: { activity: string; text: string }[];
  /** The characters whose activities this user records. */
  mine: { uuid: string; name: string }[];
  isGM: boolean;
}

/** The card of an open Downtime Phase, and the summary that closing it posts. */
export const downtimeCard: CardType<DowntimeCard> = {
  template: "games/worldlines/chat/downtime",
  view({ ledger, entry }) {
    if (!ledger.isLive(entry)) return undefined;
    const downtime = ledger.root(entry);
    const open = !closeOf(ledger, downtime);
    return {
      open,
      isOver: !open && entry === downtime,
      quote: quoted(downtime.text),
      rows: activityTexts(downtime, isVisible).map(({ activity, text }) => ({ activity: activity.activity, text })),
      mine: actorsOf("worldliner")
        .filter((actor) => isPlayedByUser(actor) && isPlayerCharacter(actor))
        .map(({ uuid, name }) => ({ uuid, name })),
      isGM: game.user.isGM,
    };
  },
  actions: {
    record: (_subject, { value = "" }) => openActivity(value),
    ...CARD_ACTIONS,
    endDowntime: () => endDowntime(),
  },
};
