import { connection } from "./backend/connection.ts";
import { boot } from "./boot/boot.ts";
import { currentUserId, logOut } from "./boot/login.ts";
import { loadSystem } from "./boot/system.ts";
import { renderInterface } from "./ui/index.ts";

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
if (userId) boot(userId, { loadSystem, renderInterface }).catch(showFailure);
else logOut();
