// The check of a deal.

export default {
  en: {
    "fair.title": "Is the deal fair?",
    "fair.passed": "Deal checked",
    "fair.passed.redealt": "Deal checked, with a redeal",
    "fair.partial": "Deal checked, without your number",
    "fair.failed": "The deal failed its check",
    "fair.waiting": "The deck is sealed. When the game ends, the server reveals its secret and this browser checks it.",
    "fair.secret.yes": "The secret is the one that the server promised.",
    "fair.secret.no": "The secret is not the one that the server promised.",
    "fair.entropy.yes": "Your browser's randomness went into the shuffle.",
    "fair.entropy.no": "The shuffle didn't use the randomness that the players sent.",
    "fair.entropy.unused":
      "This browser's random number was not used. That happens when your seat asks for the deal from another device, or the connection fails at that moment.",
    "fair.deck.yes": "Shuffling again gives the same deck and trump.",
    "fair.deck.no": "Shuffling again gives a different deck.",
    "fair.redeal.yes": {
      one: "The cards were rightly redealt once: someone had five or six of a suit.",
      other: "The cards were rightly redealt {count} times: each time, someone had five or six of a suit.",
    },
    "fair.redeal.no": "The server didn't follow the table's rule for redealing.",
    "fair.set-aside": "A hand that called for a redeal",
    "fair.cards.yes": "The cards that you got came from that deck, in order.",
    "fair.cards.no": "You were given cards that this deck would not give you.",
    "fair.how": "How it works",
    "fair.how.text":
      "Before the deal, the server picks a secret and shows its fingerprint. Then each player's browser adds a random number. Together they fix the order of the deck.",
    "fair.proves": "What it proves",
    "fair.proves.text":
      "The server could not choose your cards once your browser had added its number, and did not change the deck during the game.",
    "fair.limits": "What it doesn't prove",
    "fair.limits.text":
      "Whoever runs the server could still look at the cards, sit down last with a number chosen to suit them, or serve a page that lies about this check. Play on the server of someone you trust.",
    "fair.figures": "The numbers",
    "fair.commitment": "Fingerprint of the secret (SHA-256)",
    "fair.entropy": "Your random number",
    "fair.secret": "Secret",
    "fair.deck": "Deck",
    "fair.verify": "To check without this page, run “durak verify” on the game's record.",
  },
  ru: {
    "fair.title": "Проверка раздачи",
    "fair.passed": "Раздача проверена",
    "fair.passed.redealt": "Пересдача проверена",
    "fair.partial": "Проверена без вашего числа",
    "fair.failed": "Раздача не прошла проверку",
    "fair.waiting": "Колода запечатана. Когда партия закончится, сервер раскроет свой секрет, и браузер его проверит.",
    "fair.secret.yes": "Секрет — тот самый, который обещал сервер.",
    "fair.secret.no": "Секрет не тот, который обещал сервер.",
    "fair.entropy.yes": "В тасовке участвовало случайное число вашего браузера.",
    "fair.entropy.no": "В тасовке участвовали не те случайные числа, что прислали игроки.",
    "fair.entropy.unused":
      "Случайное число этого браузера в тасовке не участвовало. Так бывает, если вы сели или попросили раздачу с другого устройства либо в тот момент пропала связь.",
    "fair.deck.yes": "Повторная тасовка даёт ту же колоду и тот же козырь.",
    "fair.deck.no": "Повторная тасовка даёт другую колоду.",
    "fair.redeal.yes": {
      one: "Пересдавали {count} раз, и по делу: кому-то пришло пять или шесть карт одной масти.",
      few: "Пересдавали {count} раза, и по делу: кому-то приходило пять или шесть карт одной масти.",
      other: "Пересдавали {count} раз, и по делу: кому-то приходило пять или шесть карт одной масти.",
    },
    "fair.redeal.no": "Сервер пересдавал не тогда, когда положено.",
    "fair.set-aside": "Из-за этих карт пересдали",
    "fair.cards.yes": "Карты приходили вам из этой колоды, по порядку.",
    "fair.cards.no": "Вам пришли не те карты, что лежали в этой колоде.",
    "fair.how": "Как это устроено",
    "fair.how.text":
      "До раздачи сервер загадывает секрет и показывает его отпечаток. Затем браузер каждого игрока добавляет случайное число. Вместе они задают порядок карт.",
    "fair.proves": "Что это доказывает",
    "fair.proves.text":
      "Получив число вашего браузера, сервер уже не мог выбирать вам карты и не менял колоду по ходу партии.",
    "fair.limits": "Чего это не доказывает",
    "fair.limits.text":
      "Владелец сервера всё равно может подсмотреть карты, сесть за стол последним с удобным ему числом или подменить страницу вместе с этой проверкой. Играйте на сервере того, кому доверяете.",
    "fair.figures": "Числа",
    "fair.commitment": "Отпечаток секрета (SHA-256)",
    "fair.entropy": "Ваше случайное число",
    "fair.secret": "Секрет",
    "fair.deck": "Колода",
    "fair.verify": "Чтобы проверить без этой страницы, запустите «durak verify» с записью партии.",
  },
};
