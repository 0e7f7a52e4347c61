const KEY = "practice-user";

/**
 * The user of this tab. Each tab remembers its own, so that two windows of one browser can be two players.
 * A new tab starts as whoever joined last, which the server reads from its cookie.
 */
export function currentUserId(): string | undefined {
  const joined = new URLSearchParams(location.search).get("user");
  const userId = joined ?? sessionStorage.getItem(KEY) ?? document.documentElement.dataset.user;
  if (userId) sessionStorage.setItem(KEY, userId);
  if (joined) history.replaceState(null, "", "/game");
  return userId;
}

export function logOut(): void {
  sessionStorage.removeItem(KEY);
  location.assign("/join");
}
