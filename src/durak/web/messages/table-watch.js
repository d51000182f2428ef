// News from a friends' table, for one who is reading its last game.

export default {
  en: {
    "watch.back": "Back to the table",
    "watch.rematch": { one: "{name} wants a rematch", other: "{count} players want a rematch" },
    "watch.dealt": "The next game has begun",
    "watch.your-move": "Your move in the next game!",
    "watch.no-seat": "You no longer have a seat there",
  },
  ru: {
    "watch.back": "Вернуться к столу",
    "watch.rematch": {
      one: "{name} хочет ещё партию",
      few: "{count} игрока хотят ещё партию",
      other: "{count} игроков хотят ещё партию",
    },
    "watch.dealt": "Началась новая партия",
    "watch.your-move": "Новая партия, ваш ход!",
    "watch.no-seat": "Места за тем столом у вас больше нет",
  },
};
