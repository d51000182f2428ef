// Picking a face: a portrait that opens all the others.

import { personPortrait } from "../../board/characters.js";
import { assign, fill, h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { CHOICES } from "../../core/settings.js";
import { openDialog } from "../../core/widgets.js";
import messages from "../../messages/faces.js";

/** @import { Settings } from "../../core/settings.js" */
/** @typedef {Pick<Settings, "name" | "face">} Person */

addMessages(messages);

/** @param {string} face */
const faceName = (face) => t(`face.${face || "none"}`);

/**
 * @param {Person} person is read again by `draw`, and after a choice
 * @param {(face: Person["face"]) => void} onChoose
 */
export function facePicker(person, onChoose) {
  const node = h("button", { type: "button", class: "face-button", "aria-haspopup": "dialog", onclick: open });
  draw();
  return { node, draw };

  function draw() {
    const label = t("face.change", { face: faceName(person.face) });
    fill(assign(node, { "aria-label": label, title: label }), personPortrait(person));
  }

  function open() {
    const faces = /** @type {Person["face"][]} */ (CHOICES.face).map((face) => {
      const onclick = () => {
        onChoose(face);
        draw();
        dialog.close();
      };
      const [label, chosen] = [faceName(face), face === person.face];
      const props = { "aria-label": label, title: label, "aria-pressed": String(chosen), autofocus: chosen, onclick };
      return h("button", { type: "button", ...props }, personPortrait({ name: person.name, face }));
    });
    const dialog = openDialog(t("face"), [h("div", "face-grid", ...faces)], { look: "small" });
  }
}
