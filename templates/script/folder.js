// A host with clean URLs serves `positions/index.html` as `positions`, from where every relative
// link starts one folder too high. This puts the slash back before the page asks for anything else.
{
  const { pathname, search, hash } = location;
  const lastPart = decodeURIComponent(pathname.slice(pathname.lastIndexOf("/") + 1));
  if (lastPart === document.currentScript?.dataset.folder) {
    history.replaceState(history.state, "", `${pathname}/${search}${hash}`);
  }
}
