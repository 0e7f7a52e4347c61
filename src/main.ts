import "../styles/fail-forward.scss";
import { createApi, dialogs } from "./api.ts";
import { GAMES } from "./config.ts";
import { announceMessages } from "./core/applications/chat/announce.ts";
import { CARD_TAG, CardElement, drawMessage } from "./core/applications/chat/card-element.ts";
import { registerChatCommand } from "./core/applications/chat/chat-command.ts";
import { fitCoreControls } from "./core/applications/core-controls.ts";
import { askAboutAddedTokens } from "./core/applications/dialogs/fresh-start.ts";
import { registerHotbarDrop } from "./core/applications/hotbar.ts";
import { claimFocusKeys } from "./core/applications/keys.ts";
import { watchWorld } from "./core/applications/refresh.ts";
import { registerRollLinks } from "./core/applications/roll-links.ts";
import { nextStep } from "./core/applications/seating.ts";
import { registerSettings } from "./core/applications/settings.ts";
import { registerSheets } from "./core/applications/sheets/register.ts";
import { extendActorMenu } from "./core/applications/sidebar/actor-menu.ts";
import { registerBoardButton } from "./core/applications/sidebar/board-button.ts";
import { Tracker } from "./core/applications/sidebar/tracker.ts";
import { registerTours } from "./core/applications/tours.ts";
import { ensureParty } from "./core/commands/support/party.ts";
import { allCharacters } from "./core/data/characters.ts";
import { CORE_MODELS } from "./core/data/models.ts";
import { FailForwardEffect } from "./core/documents/active-effect.ts";
import { FailForwardActor } from "./core/documents/actor.ts";
import { FailForwardMessage } from "./core/documents/chat-message.ts";
import { FailForwardCombat, FailForwardCombatant } from "./core/documents/combat.ts";
import { FailForwardItem } from "./core/documents/item.ts";
import { FailForwardToken } from "./core/documents/token.ts";
import { CORE_ENTRIES } from "./core/entries.ts";
import type { Models } from "./core/game.ts";
import { watchAwaited } from "./core/hooks/awaited.ts";
import { rememberLedgers } from "./core/hooks/entries.ts";
import { whisperWaits } from "./core/hooks/whispers.ts";
import { registerTextHelpers } from "./core/platform/language.ts";
import { refusalText } from "./core/platform/refusals.ts";
import { keepWorldNames } from "./core/platform/world-names.ts";
import { registerGames } from "./core/registry.ts";
import { Refusal } from "./rules/refusal.ts";
import "./integrations/index.ts";

Hooks.once("init", () => {
  registerGames(GAMES, CORE_ENTRIES);
  Refusal.explain = refusalText;

  CONFIG.Actor.documentClass = FailForwardActor;
  CONFIG.Item.documentClass = FailForwardItem;
  CONFIG.ActiveEffect.documentClass = FailForwardEffect;
  CONFIG.ActiveEffect.legacyTransferral = false;
  CONFIG.ChatMessage.documentClass = FailForwardMessage;
  CONFIG.Combat.documentClass = FailForwardCombat;
  CONFIG.Combatant.documentClass = FailForwardCombatant;
  CONFIG.Token.documentClass = FailForwardToken;
  CONFIG.ui.combat = Tracker;
  const allModels: Models[] = [...GAMES.map(({ models }) => models), CORE_MODELS];
  for (const name of ["Actor", "Item", "ChatMessage"] as const)
    Object.assign(CONFIG[name].dataModels, ...allModels.map((models) => models[name]));
  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    GAMES.flatMap(({ actors }) => Object.entries(actors)).flatMap(([type, { bars }]) =>
      bars ? [[type, { bar: bars, value: [] }]] : [],
    ),
  );

  FailForwardMessage.drawCard = drawMessage;
  customElements.define(CARD_TAG, CardElement);
  registerTextHelpers();
  registerSettings();
  registerSheets();
  extendActorMenu();
  fitCoreControls();
  askAboutAddedTokens();
  claimFocusKeys();
  registerBoardButton();
  registerRollLinks();
  registerChatCommand();
  registerHotbarDrop();
  announceMessages();
  watchWorld();
  Object.assign(game.system, { api: createApi(GAMES), dialogs });
});

Hooks.once("setup", registerTours);

Hooks.once("ready", async () => {
  rememberLedgers();
  watchAwaited();
  whisperWaits();
  if (game.user.isGM && !allCharacters().length) await keepWorldNames();
  const step = nextStep();
  if (step) ui.notifications.info(step);
  await ensureParty();
});
