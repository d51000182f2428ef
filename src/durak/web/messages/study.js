// What the study's screens share: moves, chances and a past game's actions.

export default {
  en: {
    "label.attack": "{card}",
    "label.cover": "{card} on {target}",
    "label.transfer": "transfer with {card}",
    "label.show": "show {card}",
    "label.take": "pick up",
    "label.done": "add nothing",
    "result.win": "win",
    "result.draw": "draw",
    "result.loss": "loss",
    chance: "Chance of not being the durak: {worth}",
    "chance.with-draws": "{chance} (draw {draw})",
    "chance.exact": "Solved exactly: a {worth} with best play",
    thinking: "Thinking…",
    "thinking.warming": "The engine is warming up. This takes a minute, the first time only.",
    "error.review.too-large": "This game is too long to review.",
    "error.advice.not-your-turn": "A hint is for your own move.",

    hint: "Hint",
    "hint.best": "Best move:",

    "game.more": "More",
    "game.continue": "Finish this game",
    "game.same-deal": "Play the same deal again",
    "game.download": "Download the record",

    replay: "Replay",
    review: "Review",
  },
  ru: {
    "label.attack": "{card}",
    "label.cover": "{card} на {target}",
    "label.transfer": "перевод {card}",
    "label.show": "показ {card}",
    "label.take": "взять",
    "label.done": "не подкидывать",
    "result.win": "победа",
    "result.draw": "ничья",
    "result.loss": "поражение",
    chance: "Шанс не остаться в дураках: {worth}",
    "chance.with-draws": "{chance} (ничья {draw})",
    "chance.exact": "Точный расчёт: при лучшей игре — {worth}",
    thinking: "Думаем…",
    "thinking.warming": "Движок загружается. В первый раз это занимает около минуты.",
    "error.review.too-large": "Эта партия слишком длинная для разбора.",
    "error.advice.not-your-turn": "Подсказку можно взять только на своём ходу.",

    hint: "Подсказка",
    "hint.best": "Лучший ход:",

    "game.more": "Ещё",
    "game.continue": "Доиграть партию",
    "game.same-deal": "Переиграть эту раздачу",
    "game.download": "Скачать запись",

    replay: "Просмотр",
    review: "Разбор",
  },
};
