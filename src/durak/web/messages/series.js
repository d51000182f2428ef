// An evening at one table: the score, the next game, and what the host changes between games.

/** @type {(waits: string, unsent: string) => Record<string, string>} All of the host's changes are spoken of alike. */
const whileOffline = (waits, unsent) =>
  Object.fromEntries(
    ["set_table", "add_seat", "remove_seat", "start"].flatMap((type) => [
      [`table.waits.${type}`, waits],
      [`table.unsent.${type}`, unsent],
    ]),
  );

export default {
  en: {
    "series.score": "Score and rules",
    "series.durak": "times durak",
    "series.first": "This is the first game at this table.",
    "series.rules": "Change the rules",
    "series.save": "Save",
    "series.another": "The next game",
    "series.keep-score": "Keep the score",
    "series.new.ask": "Begin a new series?",
    "series.new.text": "The new game starts with no score. This game and its score stay on Home.",
    "series.new": "New series",
    "series.no-clock": "no time limit",
    "series.next": "Next: {changes}.",
    "series.leads": "{name} leads next.",
    "series.leads.you": "You lead next.",
    "series.leads.lowest": "The lowest trump leads next.",
    "series.left-with": "{name}, left with: {cards}",
    "series.hung": {
      one: "A six on the shoulder: {name} gets an epaulette!",
      other: "Sixes on the shoulders: {name} gets epaulettes!",
    },
    "series.hung.you": {
      one: "A six on your shoulder: you get an epaulette!",
      other: "Sixes on your shoulders: you get epaulettes!",
    },
    "series.changed": "Now: {changes}.",
    "series.changed.much": "The host has changed the rules.",
    "series.host": "You are the host now.",
    "change.dealt": "The cards have been dealt. This can be changed after the game.",
    ...whileOffline(
      "Reconnecting… Then the table will be changed.",
      "There was no connection, so the table may not have been changed.",
    ),
    "error.stale-seats": "The chairs have just been changed.",
  },
  ru: {
    "series.score": "Счёт и правила",
    "series.durak": "в дураках",
    "series.first": "За этим столом идёт первая партия.",
    "series.rules": "Изменить правила",
    "series.save": "Сохранить",
    "series.another": "Следующая партия",
    "series.keep-score": "Продолжить счёт",
    "series.new.ask": "Начать новую серию?",
    "series.new.text": "Счёт пойдёт с нуля. Эта партия и её счёт останутся на главной.",
    "series.new": "Новая серия",
    "series.no-clock": "без таймера",
    "series.next": "Дальше: {changes}.",
    "series.leads": "Следующую начинает {name}.",
    "series.leads.you": "Следующую начинаете вы.",
    "series.leads.lowest": "Следующую начинает младший козырь.",
    "series.left-with": "{name} — на руках: {cards}",
    "series.hung": {
      one: "Шестёрка на плечо — {name} с погоном!",
      few: "Шестёрки на плечи — {name} с погонами!",
      other: "Шестёрки на плечи — {name} с погонами!",
    },
    "series.hung.you": { one: "Вам повесили погон!", few: "Вам повесили погоны!", other: "Вам повесили погоны!" },
    "series.changed": "Теперь: {changes}.",
    "series.changed.much": "Хозяин стола меняет правила.",
    "series.host": "Теперь хозяин стола — вы.",
    "change.dealt": "Карты уже сданы. Это можно будет изменить после партии.",
    ...whileOffline("Ждём связи, чтобы внести изменения…", "Связи не было: возможно, за столом всё по-прежнему."),
    "error.stale-seats": "Число мест только что изменилось.",
  },
};
