import "../styles/fail-forward.scss";
import { api } from "./api.ts";
import { announceMessages } from "./core/applications/chat/announce.ts";
import { CARD_TAG, CardElement, drawMessage } from "./core/applications/chat/card-element.ts";
import { claimFocusKeys } from "./core/applications/keys.ts";
import { registerMenus } from "./core/applications/menus.ts";
import { refreshAll, watchWorld } from "./core/applications/refresh.ts";
import { dialogs, registerHabits } from "./core/applications/roll-links.ts";
import { registerSheets } from "./core/applications/sheets/sheets.ts";
import { extendActorMenu } from "./core/applications/sidebar/actor-menu.ts";
import { offerBoard } from "./core/applications/sidebar/board-button.ts";
import { Tracker } from "./core/applications/sidebar/tracker.ts";
import { partyActor } from "./core/data/actors.ts";
import { MODELS } from "./core/data/models/index.ts";
import { BARS, FailForwardActor } from "./core/documents/actor.ts";
import { FailForwardMessage } from "./core/documents/chat-message.ts";
import { FailForwardCombat, FailForwardCombatant } from "./core/documents/combat.ts";
import { FailForwardItem } from "./core/documents/item.ts";
import { FailForwardToken } from "./core/documents/token.ts";
import { registerSettings } from "./core/platform/settings.ts";
import { showModeOfPlay } from "./games/worldlines/applications/sidebar/mode-badge.ts";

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
  if (game.user.isGM && !partyActor()) await (await import("./core/commands/support/party.ts")).ensureParty();
});
