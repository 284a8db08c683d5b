/** Light or dark. The page follows the system until the user chooses. */

const KEY = "retile-theme";
const { dataset } = document.documentElement;

/** A report opened from a file, or a private window, may have no storage. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // The choice then lasts as long as the page.
  }
}

withStorage((storage) => dataset.theme = storage.getItem(KEY) ?? "");

export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = next === system ? "" : next;
  withStorage((storage) => storage.setItem(KEY, dataset.theme!));
}
