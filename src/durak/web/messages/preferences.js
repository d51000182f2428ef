// Settings and keys of the table.

export default {
  en: {
    "settings.chat": "Show chat and reactions",
    "keys.hurry": "Speed up the others' moves",
  },
  ru: {
    "settings.chat": "Показывать чат и реплики",
    "keys.hurry": "Ускорить чужие ходы (клавиша А)",
  },
};
