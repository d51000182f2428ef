// The guided game.

export default {
  en: {
    "lesson.next": "Next",
    "lesson.skip": "Skip the lessons",
    "lesson.goal": "Welcome to Durak",
    "lesson.goal.text":
      "Get rid of your cards. Whoever is left holding some is the durak: the fool. You take turns to attack.",
    "lesson.attack": "Attacking",
    "lesson.attack.text": "Lead any card, and your opponent must beat it. Low cards go first: tap {card}.",
    "lesson.throw-in": "Throwing in",
    "lesson.throw-in.text": "You may add any card whose rank is already on the table. Throw in {card}.",
    "lesson.done": "Beaten off",
    "lesson.done.text": "All is beaten, and you have nothing to add. Press Done: these cards leave the game.",
    "lesson.keep": "Keep your trumps",
    "lesson.keep.text":
      "You could add a {suit}, but that suit is trumps: the strongest. Keep it for defence, and press Done.",
    "lesson.refill": "Drawing",
    "lesson.refill.text":
      "After each bout, hands are refilled to six from the stock. Whoever beats off an attack leads next.",
    "lesson.cover": "Covering",
    "lesson.cover.text": "Now you defend. Beat {target} with a higher card of its suit: tap {card}. Aces are highest.",
    "lesson.trump": "Trumps",
    "lesson.trump.text":
      "The card under the stock made {suit} trumps. Any trump beats any other suit: play {card} on {target}.",
    "lesson.trump.seen": "The card under the stock made {suit} trumps. Any trump beats any other suit, as it just has.",
    "lesson.take": "Picking up",
    "lesson.take.text":
      "Nothing of yours beats {target}. Press Take cards: the table is yours, and you miss your attack.",
    "lesson.take.told":
      "A defender who can't or won't beat a card picks up the whole table, and misses the next attack.",
    "lesson.practice": "Your turn",
    "lesson.practice.text": "The thriftiest move is lit in blue, but the choice is yours.",
    "lesson.pile-on": "Your opponent picks up",
    "lesson.pile-on.text": "You may still add cards of a rank on the table, such as {card}. Then you attack again.",
    "lesson.pile-on.nothing": "Press Done to hand over the table. Then you attack again.",
    "lesson.ending": "The stock is empty",
    "lesson.ending.text":
      "Nobody draws any more. Be the first to run out of cards! If in doubt, the bulb gives a hint.",
  },
  ru: {
    "lesson.next": "Дальше",
    "lesson.skip": "Пропустить обучение",
    "lesson.goal": "Это «Дурак»",
    "lesson.goal.text": "Цель — избавиться от карт. Кто останется с ними последним, тот и дурак. Ходят по очереди.",
    "lesson.attack": "Ваш ход",
    "lesson.attack.text": "Сыграйте любую карту — сопернику придётся её бить. Начните с мелкой: нажмите на {card}.",
    "lesson.throw-in": "Подкидываем",
    "lesson.throw-in.text": "Можно добавить карту того же достоинства, что уже есть на столе. Подкиньте {card}.",
    "lesson.done": "Бито",
    "lesson.done.text": "Всё покрыто, а подкинуть нечего. Нажмите «Бито»: эти карты уйдут из игры.",
    "lesson.keep": "Берегите козыри",
    "lesson.keep.text":
      "Подкинуть можно только {suit}, а это козыри — самая сильная масть. Приберегите их и нажмите «Бито».",
    "lesson.refill": "Добор",
    "lesson.refill.text": "После каждого захода добирают из колоды до шести карт. Кто отбился, тот и ходит.",
    "lesson.cover": "Отбиваемся",
    "lesson.cover.text": "Побейте {target} картой той же масти, но старше: нажмите на {card}. Старше всех туз.",
    "lesson.trump": "Козыри",
    "lesson.trump.text":
      "Козыри — {suit}, по карте под колодой. Козырь бьёт любую другую масть: положите {card} на {target}.",
    "lesson.trump.seen": "Козыри — {suit}, по карте под колодой. Козырь бьёт любую другую масть — как только что.",
    "lesson.take": "Берём",
    "lesson.take.text": "Побить {target} нечем. Нажмите «Беру»: вы заберёте всё со стола и пропустите свой ход.",
    "lesson.take.told": "Кто не может или не хочет отбиваться, забирает всё со стола и пропускает свой ход.",
    "lesson.practice": "Теперь сами",
    "lesson.practice.text": "Самый экономный ход подсвечен голубым, но решать вам.",
    "lesson.pile-on": "Соперник берёт",
    "lesson.pile-on.text": "Вдогонку можно дать карты того же достоинства, например {card}. Потом снова ваш ход.",
    "lesson.pile-on.nothing": "Нажмите «Всё», и он заберёт карты. Потом снова ваш ход.",
    "lesson.ending": "Колода кончилась",
    "lesson.ending.text": "Добора больше нет. Сбросьте карты раньше соперника! Сомневаетесь — лампочка подскажет.",
  },
};
