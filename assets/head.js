// Inlined in the page's head. Runs before the first paint, to get that paint right and to start
// every download at once.
{
  const page = document.documentElement.dataset;

  try {
    const { look } = JSON.parse(localStorage.getItem("hangman:settings") ?? "").data;
    if (["light", "dark", "retro"].includes(look)) page.look = look;
  } catch {
    // Missing, blocked or damaged settings leave the system's look. The app tells the player.
  }

  const followAddress = () => {
    const onMenu = /^(#\/?)?$/.test(location.hash);
    page.screen = onMenu ? "menu" : "other";
    page.needs = onMenu || /^#\/(play|goodbye)(\?|$)/.test(location.hash) ? "starter" : "full";
  };
  followAddress();
  addEventListener("hashchange", followAddress);

  /** @type {(file: string, how: Partial<HTMLLinkElement>) => void} */
  const preload = (file, how) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "preload", href: page.base + file }, how));
  };
  const asFetch = { as: "fetch", crossOrigin: "anonymous" };
  preload(`${page.needs}_bg.wasm`, asFetch);
  preload(`${page.needs}.js`, { rel: "modulepreload" });
  if (page.needs === "starter") preload("words/en.tsv", asFetch);
  else preload("full.css", { as: "style" });
}
