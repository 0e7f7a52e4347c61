import "../styles/fail-forward.scss";
import { api } from "./api.ts";
import { partyActor } from "./data/actors.ts";
import { MODELS } from "./data/models/index.ts";
import { BARS, FailForwardActor } from "./documents/actor.ts";
import { FailForwardMessage } from "./documents/chat-message.ts";
import { FailForwardCombat, FailForwardCombatant } from "./documents/combat.ts";
import { FailForwardItem } from "./documents/item.ts";
import { FailForwardToken } from "./documents/token.ts";
import { registerSettings } from "./platform/settings.ts";
import { claimFocusKeys } from "./ui/apps/keys.ts";
import { refreshAll, watchWorld } from "./ui/apps/refresh.ts";
import { announceMessages } from "./ui/cards/announce.ts";
import { CARD_TAG, CardElement, drawMessage } from "./ui/cards/card-element.ts";
import { extendActorMenu } from "./ui/combat/directory.ts";
import { Tracker } from "./ui/combat/tracker.ts";
import { registerMenus } from "./ui/menus.ts";
import { registerSheets } from "./ui/sheets/sheets.ts";
import { offerBoard } from "./ui/table/board-access.ts";
import { dialogs, registerHabits } from "./ui/table/habits.ts";
import { showModeOfPlay } from "./ui/worldlines/mode-badge.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = FailForwardActor;
  CONFIG.Item.documentClass = FailForwardItem;
  CONFIG.ChatMessage.documentClass = FailForwardMessage;
  CONFIG.Combat.documentClass = FailForwardCombat;
  CONFIG.Combatant.documentClass = FailForwardCombatant;
  CONFIG.Token.documentClass = FailForwardToken;
  CONFIG.ui.combat = Tracker;
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    Object.entries(BARS).map(([type, bar = []]) => [type, { bar, value: [] }]),
  );

  FailForwardMessage.drawCard = drawMessage;
  customElements.define(CARD_TAG, CardElement);
  registerSettings(refreshAll);
  registerMenus();
  registerSheets();
  extendActorMenu();
  showModeOfPlay();
  claimFocusKeys();
  offerBoard();
  registerHabits();
  announceMessages();
  watchWorld();
  Object.assign(game.system, { api, dialogs });
});

Hooks.once("ready", async () => {
  if (game.user.isGM && !partyActor()) await (await import("./commands/party.ts")).ensureParty();
});
