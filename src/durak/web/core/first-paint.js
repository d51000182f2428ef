// A plain script that runs before anything is painted, so that the light table is never dark at first.
// A module would run too late, and the page's policy allows no script in index.html itself.

try {
  if (JSON.parse(localStorage["durak.settings"]).table === "light") {
    document.documentElement.dataset.table = "light";
    document.querySelector("[name=color-scheme]")?.setAttribute("content", "light");
    document.querySelector("[name=theme-color]")?.setAttribute("content", "#f8f1e1");
  }
} catch {
  // Nothing is stored, or it can't be read.
}
