// `serve` adds this to each page. It reloads the page when the site has been built again.
{
  const { version, source = "" } = document.currentScript?.dataset ?? {};
  setInterval(async () => {
    const answer = await fetch(source).catch(() => null);
    if (answer?.ok && (await answer.text()) !== version) location.reload();
  }, 400);
}
