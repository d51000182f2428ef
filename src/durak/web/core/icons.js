import { svg } from "./dom.js";

/** @type {Record<string, string>} Strokes on a square of 24. */
const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  cards: "M10 4l10 2-3 15-10-2zM7 6L3 7l2.5 11",
  plus: "M12 5v14M5 12h14",
  again: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  friends:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.2M18.5 14.8q3 1.5 3 5.2",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20.5 20.5",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9q2 3 0 6M19 6q4.5 6 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  flag: "M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 14q4 4.5 8 0M9 9.5v.5M15 9.5v.5",
  send: "M4 12L3 4l18 8-18 8zM4 12h8",
  link: "M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  sword: "M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4",
  shield: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z",
  fair: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15zM8.5 11.5l2.5 2.5 4.5-5",
  warning: "M12 4L2.5 20h19zM12 10v5M12 17.5v.1",
  transfer: "M4 15q2-8 15-6M15 4.5L20 9l-5 4.5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3q-7 9 0 18 7-9 0-18",
  school: "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5M22 9v6",
  puzzle: "M4 8h4.5a2.8 2.8 0 1 1 4 0H17v4a2.8 2.8 0 1 1 0 4v4H4v-4.5a2.4 2.4 0 1 0 0-3z",
  history: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3.5 2.5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  check: "M5 12.5l5 5L19 7",
  hint: "M9 17v-2a6 6 0 1 1 6 0v2zM10 20.5h4",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  memory: "M6 3h13v18H6zM4 8h4M4 16h4M11 8h5M11 12h5",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  minus: "M5 12h14",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  review: "M4 4v16h16M8 15l4-6 3 3 5-7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  remove: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  phone: "M7 3h10v18H7zM12 7v7M9.5 11.5L12 14l2.5-2.5M11 18h2",
  wifi: "M2.5 9.5q9.5-8 19 0M5.5 13q6.5-5.5 13 0M8.7 16.3q3.3-2.8 6.6 0M12 19.5v.1",
  scan: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M7 12h10",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.5 12.5L20 4M17 7l3 3M14.5 9.5l2 2",
};

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}
