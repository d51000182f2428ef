/**
 * @param {string} language "en" or "ru"
 * @param {{russian?: boolean}} [_options]
 * @returns {HTMLElement}
 */
export function renderGuide(language, _options = {}) {
  const guide = document.createElement("article");
  guide.className = "guide";
  guide.lang = language;
  return guide;
}
