// `serve` puts this first in each page, so that no fault in the page can stop it. It shows the
// report of the last build, and reloads the page when the site has been built again.
{
  const { version, source = "" } = document.currentScript?.dataset ?? {};
  setInterval(async () => {
    const answer = await fetch(source).catch(() => null);
    if (answer?.ok && (await answer.text()) !== version) location.reload();
  }, 400);

  // Warnings that were dismissed stay so until they change. Errors come back with each build.
  const panel = document.querySelector("template")?.content.querySelector("dialog");
  if (panel) {
    const report = (panel.matches(".has-errors") ? version : panel.textContent) ?? "";
    panel.open = sessionStorage.getItem("mutorere-dismissed") !== report;
    panel.addEventListener("submit", () => sessionStorage.setItem("mutorere-dismissed", report));
    addEventListener("DOMContentLoaded", () => document.body.append(panel));
  } else {
    sessionStorage.removeItem("mutorere-dismissed");
  }
}
