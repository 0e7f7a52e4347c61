import type { Source } from "../common/objects.ts";
import { USER_ROLES } from "../common/permissions.ts";
import type { SeedOptions, Welcome } from "../common/protocol.ts";
import { connection } from "./backend/connection.ts";
import { fetchFromPacks } from "./backend/fetch-packs.ts";
import { receiveOutcome, receivePresence } from "./backend/receive.ts";
import { resynchronise } from "./backend/resync.ts";
import { installConfig } from "./boot/config.ts";
import { installGame, loadCollection, loadDocuments } from "./boot/game.ts";
import { currentUserId, logOut } from "./boot/login.ts";
import { installNamespace } from "./boot/namespace.ts";
import { loadPacks } from "./boot/packs.ts";
import { loadSystem, prepareModels } from "./boot/system.ts";
import { generation } from "./generation.ts";
import { game, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { presenter } from "./presenter.ts";
import { seed } from "./samples.ts";
import * as applications from "./ui/index.ts";

function rejoin(welcome: Welcome): void {
  if (welcome.seed || welcome.generation !== generation) return location.reload();
  resynchronise(welcome);
  receivePresence(welcome.activeUsers);
  ui.notifications?.info("Reconnected to the server.");
}

/** The server treats this client as the GM until it says that the world is filled. */
async function fillWorld(options: SeedOptions): Promise<void> {
  const { userId } = game;
  game.userId = game.users.find(({ role }) => role === USER_ROLES.GAMEMASTER)?.id ?? userId;
  try {
    await seed(options);
    await connection.request({ type: "seeded" });
  } finally {
    game.userId = userId;
  }
}

async function boot(userId: string): Promise<void> {
  const welcome = await connection.open(userId);
  installGame(welcome, userId);
  installConfig();
  installNamespace();
  Object.assign(presenter, applications);
  applications.installApplications();
  loadCollection("Setting", welcome.collections);
  const [indexes] = await Promise.all([fetchFromPacks<Record<string, Source[]>>(), loadSystem(welcome.manifest)]);
  Hooks.callAll("init");

  const language = String(game.settings.get("core", "language"));
  await game.i18n.initialize(welcome.manifest, language, applications.coreTranslations);
  prepareModels();
  Hooks.callAll("i18nInit");

  loadDocuments(welcome);
  loadPacks(welcome, indexes);
  Hooks.callAll("setup");
  connection.listen({
    welcome: rejoin,
    outcome: receiveOutcome,
    presence: receivePresence,
    lost: () => ui.notifications?.warn("The connection to the server was lost. Trying again…"),
  });
  if (welcome.seed) await fillWorld(welcome.seed);

  await applications.renderInterface();
  game.ready = true;
  Hooks.callAll("ready");
}

function showFailure(error: unknown): void {
  // Closing lets the next client fill the world, if this one was meant to.
  connection.close();
  console.error(error);
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent = `The table could not start. ${error instanceof Error ? error.message : String(error)}`;
  document.body.replaceChildren(notice);
}

const userId = currentUserId();
if (userId) boot(userId).catch(showFailure);
else logOut();
