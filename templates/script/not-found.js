// A host sends 404.html in place of any address, so its links start from the host's root. The page
// asks for this script in each folder above that address, and the first to have it is the site's
// own root. Where that is a sub-folder, or on disk, this points the links there.
{
  /** @param {string} root */
  const moveTo = (root) => {
    for (const name of ["href", "src", "srcset", "poster", "data"]) {
      for (const element of document.querySelectorAll(`[${name}^="/"]:not([${name}^="//"])`)) {
        const addresses = element.getAttribute(name)?.replace(/(^|\s)\//g, (_, space) => space + root);
        element.setAttribute(name, addresses ?? "");
      }
    }
    // A script that failed to load is not tried again, but a new one is.
    for (const failed of document.querySelectorAll("script[src]:not([data-finds-root])")) {
      const fresh = Object.assign(document.createElement("script"), { async: false });
      for (const { name, value } of failed.attributes) fresh.setAttribute(name, value);
      failed.replaceWith(fresh);
    }
  };

  const script = document.currentScript;
  const { dataset } = document.documentElement;
  if (script instanceof HTMLScriptElement && !dataset.root) {
    dataset.root = new URL("..", script.src).href;
    // A mail program that encodes the `#` of a game's address makes the game part of the page's name.
    const [page, game] = location.href.split(/%(?:25)*23(?=[a-z]+(?:=|%(?:25)*3D))/i);
    if (game && !location.hash) location.replace(`${page}#${game}`);
    else if (dataset.root !== new URL("/", location.href).href) moveTo(dataset.root);
  }
}
