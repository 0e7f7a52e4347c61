import { CONFIG, game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { instances, type ApplicationV2 } from "./api/application.ts";
import { ChatLog } from "./chat/chat-log.ts";
import { notices } from "./chat/notices.ts";
import { required } from "./dom.ts";
import { listenForKeys } from "./keybindings.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { CompendiumDirectory } from "./sidebar/compendium-directory.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./sidebar/directory.ts";
import { Settings } from "./sidebar/settings-tab.ts";
import { sidebar } from "./sidebar/sidebar.ts";
import { Characters } from "./table/characters.ts";
import { Hotbar } from "./table/hotbar.ts";
import { Players } from "./table/players.ts";
import { TokenList } from "./table/tokens.ts";
import { startTheme } from "./theme.ts";
import { activateTooltips } from "./ux/tooltips.ts";

/** A new tab is one entry here, and its label under `SIDEBAR.Tabs`. */
const SIDEBAR_TABS = [
  { name: "chat", icon: "fa-comments", application: ChatLog },
  { name: "combat", icon: "fa-shield-halved", application: CombatTracker },
  { name: "actors", icon: "fa-user-group", application: ActorDirectory },
  { name: "items", icon: "fa-suitcase", application: ItemDirectory },
  { name: "journal", icon: "fa-book-open", application: JournalDirectory },
  { name: "tables", icon: "fa-table-list", application: RollTableDirectory },
  { name: "compendium", icon: "fa-book-atlas", application: CompendiumDirectory },
  { name: "settings", icon: "fa-gears", application: Settings },
];

/** The defaults for `CONFIG.ui`, which a system may replace during `init`. */
export const INTERFACE_CLASSES = {
  ...Object.fromEntries(SIDEBAR_TABS.map(({ name, application }) => [name, application])),
  players: Players,
  hotbar: Hotbar,
};

export async function renderInterface(): Promise<void> {
  document.title = `${game.user.name} · ${game.world.title}`;
  startTheme();
  listenForKeys();
  window.addEventListener("resize", () => instances.forEach((app) => app.setPosition()));
  activateTooltips(required("#interface"));
  sidebar.draw(SIDEBAR_TABS);
  ui.sidebar = sidebar;
  notices.listen();
  for (const hook of ["changeSidebarTab", "collapseSidebar"]) {
    Hooks.on(hook, () => required("#chat").checkVisibility() && notices.clear());
  }
  const configured = Object.keys(INTERFACE_CLASSES).map((name) => {
    const Application = CONFIG.ui[name] as typeof ApplicationV2;
    return (ui[name] = new Application());
  });
  const renders = [...configured, new Characters(), new TokenList()].map((app) =>
    app.render({ force: true }).catch((error) => Hooks.onError(`rendering #${app.id}`, error, { notify: "error" })),
  );
  await Promise.all(renders);
  document.body.classList.remove("loading");
}
