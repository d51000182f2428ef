// The player's rating.

export default {
  en: {
    rating: "Rating",
    "rating.soon": "Play the computer without hints or taking moves back, and your rating appears here.",
    "rating.basis": {
      one: "from {count} game against the computer without help",
      other: "from {count} games against the computer without help",
    },
    "rating.bots": "Rating against the computer",
    "rating.people": "Rating against people",
    "rating.people.basis": { one: "from {count} rated game", other: "from {count} rated games" },
    "rating.provisional": "It settles as you play more.",
    "rating.ready": "You are ready for {level}",
  },
  ru: {
    rating: "Рейтинг",
    "rating.soon": "Сыграйте с компьютером без подсказок и отмены ходов, и здесь появится ваш рейтинг.",
    "rating.basis": {
      one: "по {count} партии с компьютером без подсказок",
      few: "по {count} партиям с компьютером без подсказок",
      other: "по {count} партиям с компьютером без подсказок",
    },
    "rating.bots": "Рейтинг в игре с компьютером",
    "rating.people": "Рейтинг в игре с людьми",
    "rating.people.basis": {
      one: "по {count} партии на рейтинг",
      few: "по {count} партиям на рейтинг",
      other: "по {count} партиям на рейтинг",
    },
    "rating.provisional": "Чем больше партий, тем он точнее.",
    "rating.ready": "Пора на уровень «{level}»",
  },
};
