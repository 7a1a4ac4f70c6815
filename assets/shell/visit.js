// What the page can tell about a visit before the app has started.

/** Trimmed as `Route::parse` trims it. */
export const path = () => location.hash.replace(/\?.*/, "").replace(/^#*\/*|\/*$/g, "");

export function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("hangman:settings") ?? "").data ?? {};
  } catch {
    // Missing, blocked or damaged settings leave the defaults. The app tells the player.
    return {};
  }
}
