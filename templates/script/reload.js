// `serve` adds this to each page. It reloads the page when the site has been built again.
{
  const { version, source = "" } = document.currentScript?.dataset ?? {};
  setInterval(async () => {
    const answer = await fetch(source).catch(() => null);
    if (answer?.ok && (await answer.text()) !== version) location.reload();
  }, 400);

  // Warnings that were dismissed stay so until they change. Errors come back with each build.
  const panel = document.querySelector("dialog.mutorere-report");
  if (panel instanceof HTMLDialogElement) {
    const report = (panel.matches(".has-errors") ? version : panel.textContent) ?? "";
    if (sessionStorage.getItem("mutorere-dismissed") === report) panel.close();
    panel.addEventListener("submit", () => sessionStorage.setItem("mutorere-dismissed", report));
  } else {
    sessionStorage.removeItem("mutorere-dismissed");
  }
}
