// The guided game.

export default {
  en: {
    "lesson.next": "Next",
    "lesson.skip": "Skip the lessons",
    "lesson.goal": "Welcome to Durak",
    "lesson.goal.text":
      "Get rid of your cards. Whoever is left holding some is the durak: the fool. You take turns to attack.",
    "lesson.attack": "Attacking",
    "lesson.attack.text":
      "Lead any card: your opponent must beat it or pick it up. Cheap cards go first, so tap {card}.",
    "lesson.attack.did":
      "You led {card}. An attack may start with any card, and the defender must beat it or pick it up.",
    "lesson.throw-in": "Throwing in",
    "lesson.throw-in.text": "You may add any card whose rank is already on the table. Throw in {card}.",
    "lesson.throw-in.did": "You threw in {card}. An attacker may add any card whose rank is already on the table.",
    "lesson.done": "Beaten off",
    "lesson.done.text": "All is beaten, and you have nothing to add. Press Done: these cards leave the game.",
    "lesson.done.did": "Your attack was beaten, so those cards have left the game. You never have to throw in.",
    "lesson.keep": "Keep your trumps",
    "lesson.keep.text":
      "You could add a {suit}, but that suit is trumps: the strongest. Keep it for defence, and press Done.",
    "lesson.keep.did":
      "You attacked with {card}, a trump: its suit beats all others. While the stock lasts, keep trumps for defence.",
    "lesson.refill": "Drawing",
    "lesson.refill.text":
      "After each bout, hands are refilled to six from the stock. Whoever beats off an attack leads next.",
    "lesson.cover": "Covering",
    "lesson.cover.text": "Now you defend. Beat {target} with a higher card of its suit: tap {card}. Aces are highest.",
    "lesson.cover.did": "You beat {target} with {card}: a higher card of the same suit. Aces are highest.",
    "lesson.trump": "Trumps",
    "lesson.trump.text":
      "The card turned up at the deal made {suit} trumps. Any trump beats any other suit: play {card} on {target}.",
    "lesson.trump.did":
      "You beat {target} with {card}, a trump: any {suit} beats any other suit. Save trumps for when nothing else will do.",
    "lesson.trump.seen":
      "Your opponent beat {target} with {card}. In this game {suit} is trumps, and any trump beats any other suit.",
    "lesson.take": "Picking up",
    "lesson.take.text":
      "Nothing of yours beats {target}. Press Take cards: the table is yours, and you miss your attack.",
    "lesson.take.did":
      "You picked up, which a defender may always do. The whole table goes to your hand, and you miss your attack.",
    "lesson.take.told":
      "A defender who can't or won't beat a card picks up the whole table, and misses the next attack.",
    "lesson.practice": "Your turn",
    "lesson.practice.text": "For a while the thriftiest move is lit in blue, but the choice is yours.",
    "lesson.pile-on": "Your opponent picks up",
    "lesson.pile-on.text":
      "You may still add cards of a rank on the table, such as {card}. Whoever picks up misses an attack.",
    "lesson.pile-on.nothing": "Press Done to hand over the table. Whoever picks up misses an attack.",
    "lesson.pile-on.did":
      "Whoever picks up gets the whole table and misses an attack. Before that, you may add cards of a rank on it.",
    "lesson.ending": "The stock is empty",
    "lesson.ending.text":
      "Nobody draws any more. Be the first to run out of cards! If in doubt, the bulb gives a hint.",
  },
  ru: {
    "lesson.next": "Дальше",
    "lesson.skip": "Пропустить обучение",
    "lesson.goal": "Это «Дурак»",
    "lesson.goal.text": "Цель — избавиться от карт. Кто останется с ними последним, тот и дурак. Ходят по очереди.",
    "lesson.attack": "Атакуем",
    "lesson.attack.text":
      "Ходите с любой карты: сопернику придётся побить её или взять. Начните с мелкой: нажмите на {card}.",
    "lesson.attack.did": "Вы положили {card}. Ходить можно с любой карты, а соперник должен побить её или взять.",
    "lesson.throw-in": "Подкидываем",
    "lesson.throw-in.text": "Можно добавить карту того же достоинства, что уже есть на столе. Подкиньте {card}.",
    "lesson.throw-in.did": "Вы подкинули {card}. Подкидывать можно карты того же достоинства, что уже есть на столе.",
    "lesson.done": "Бито",
    "lesson.done.text": "Всё покрыто, а подкинуть нечего. Нажмите «Бито»: эти карты уйдут из игры.",
    "lesson.done.did": "Соперник отбился, и эти карты ушли из игры. Подкидывать никогда не обязательно.",
    "lesson.keep": "Берегите козыри",
    "lesson.keep.text":
      "Подкинуть можно только {suit}, а это козыри — самая сильная масть. Приберегите их и нажмите «Бито».",
    "lesson.keep.did":
      "Вы отдали {card}, а это козырь: он бьёт любую другую масть. Пока есть колода, берегите козыри для защиты.",
    "lesson.refill": "Добор",
    "lesson.refill.text": "После каждого захода добирают из колоды до шести карт. Кто отбился, тот и ходит.",
    "lesson.cover": "Отбиваемся",
    "lesson.cover.text": "Побейте {target} картой той же масти, но старше: нажмите на {card}. Старше всех туз.",
    "lesson.cover.did": "Вы положили {card} на {target}: старшая карта бьёт младшую той же масти. Старше всех туз.",
    "lesson.trump": "Козыри",
    "lesson.trump.text":
      "Козыри — {suit}, по карте, открытой при раздаче. Козырь бьёт любую другую масть: положите {card} на {target}.",
    "lesson.trump.did":
      "Вы побили {target} козырем: {suit} бьют любую другую масть. Тратьте козыри, только когда больше нечем.",
    "lesson.trump.seen":
      "Соперник положил {card} на {target}. В этой партии козыри — {suit}, а козырь бьёт любую другую масть.",
    "lesson.take": "Берём",
    "lesson.take.text": "Побить {target} нечем. Нажмите «Беру»: вы заберёте всё со стола и пропустите свой ход.",
    "lesson.take.did": "Вы решили взять: так можно всегда. Кто берёт, забирает всё со стола и пропускает свой ход.",
    "lesson.take.told": "Кто не может или не хочет отбиваться, забирает всё со стола и пропускает свой ход.",
    "lesson.practice": "Теперь сами",
    "lesson.practice.text": "Пока вы учитесь, самый экономный ход подсвечен голубым, но решать вам.",
    "lesson.pile-on": "Соперник берёт",
    "lesson.pile-on.text":
      "Вдогонку можно дать карты того же достоинства, например {card}. Кто берёт, пропускает свой ход.",
    "lesson.pile-on.nothing": "Нажмите «Всё», и он заберёт карты. Кто берёт, пропускает свой ход.",
    "lesson.pile-on.did":
      "Кто берёт, забирает весь стол и пропускает свой ход. Вдогонку ему можно дать карты того же достоинства.",
    "lesson.ending": "Колода кончилась",
    "lesson.ending.text": "Добора больше нет. Сбросьте карты раньше соперника! Сомневаетесь — лампочка подскажет.",
  },
};
