// Taking back, and the memory aid.

export default {
  en: {
    undo: "Take back my move",
    aid: "Memory aid",
    "aid.all": "Where every card is",
    "aid.trumps": "Trumps gone",
    "aid.aces": "Aces gone",
    "aid.none": "none",
    "aid.unseen": "not seen yet",
    "aid.hand": "in your hand",
    "aid.known": "in another hand",
    "aid.table": "lying face up",
    "aid.gone": "gone",
  },
  ru: {
    undo: "Вернуть ход",
    aid: "Вышедшие карты",
    "aid.all": "Где какая карта",
    "aid.trumps": "Вышли козыри",
    "aid.aces": "Вышли тузы",
    "aid.none": "нет",
    "aid.unseen": "ещё не видели",
    "aid.hand": "у вас",
    "aid.known": "у других",
    "aid.table": "лежит открыто",
    "aid.gone": "в отбое",
  },
};
