// The settings for how the table looks and feels.

export default {
  en: {
    "settings.table": "Table",
    "settings.table.dark": "Dark",
    "settings.table.light": "Light",
    "settings.deck": "Deck",
    "settings.deck.classic": "Painted",
    "settings.deck.plain": "Large print",
    "settings.suits": "Suits",
    "settings.suits.two": "Two colours",
    "settings.suits.four": "Four colours",
    "settings.dim": "Dim cards that can't be played",
    "settings.vibration": "Vibrate on my turn",
  },
  ru: {
    "settings.table": "Стол",
    "settings.table.dark": "Тёмный",
    "settings.table.light": "Светлый",
    "settings.deck": "Колода",
    "settings.deck.classic": "Расписная",
    "settings.deck.plain": "Крупная",
    "settings.suits": "Масти",
    "settings.suits.two": "Два цвета",
    "settings.suits.four": "Четыре цвета",
    "settings.dim": "Затенять карты, которыми нельзя сыграть",
    "settings.vibration": "Вибрация, когда мой ход",
  },
};
