// The private link: making it, and opening it.

export default {
  en: {
    "link.title": "Play on another device",
    "link.about": "A private link brings your seats, games and puzzles to another phone, computer or browser.",
    "link.private": "It is for you alone: whoever opens it can see your cards and play as you.",
    "link.once": "It works once, and doesn't expire. Only your last ten links work.",
    "link.keep": "Keep one in case this browser forgets you, as Safari does after a week away.",
    "link.make": "Make my private link",
    "link.another": "Make another link",
    "link.field": "Your private link",
    "link.qr": "QR code of your private link",
    "link.scan": "Scan the code with your other device, or open the link there.",
    "link.local":
      "For now this link opens only in browsers on this computer. For one that opens on other devices, start the game with",
    "link.elsewhere": "Played somewhere else?",
    "link.elsewhere.text":
      "There are no accounts, so your seats and games stay with the browser and the address where you played. To bring them here:",
    "link.step.open": "Open Durak where you played before.",
    "link.step.make": "Choose “{entry}” on Home, and make your private link.",
    "link.step.use": "Scan its code with this device, or paste the link below.",
    "link.elsewhere.kept": "If you have kept a private link, that one will do.",
    "link.open": "Open",
    "link.short": "Other device",
    "link.ask": "Bring your games to this browser?",
    "link.ask.gain": "This browser and the one that made the link will share their seats, games and puzzles, for good.",
    "link.ask.warning":
      "Only use a link that you made yourself. Whoever made it will see your games and your cards, and can play as you.",
    "link.ask.yes": "I made this link",
    "link.done": "Your seats, games and puzzles are now here too.",
    "link.own": "Your games are already here",
    "link.own.text": "This link is your own, and this browser doesn't need it.",
    "link.own.go": "Continue",
    "link.bad": "This link doesn't work",
    "link.bad.text":
      "It has been used, was copied only in part, or is older than your last ten. Make a new one where you played before.",
    "link.none": "Open your private link again",
    "link.none.text": "Its secret part is not kept in the address, so a reload loses it.",
    "link.how": "How to get a link",
  },
  ru: {
    "link.title": "На другом устройстве",
    "link.about":
      "По личной ссылке ваши места за столами, партии и задачи появятся на другом телефоне, компьютере или в другом браузере.",
    "link.private": "Никому её не давайте: кто её откроет, увидит ваши карты и сможет играть за вас.",
    "link.once": "Ссылка одноразовая, но бессрочная. Действуют только десять последних.",
    "link.keep": "Сохраните одну про запас: браузер может вас забыть. Safari забывает, если не заходить неделю.",
    "link.make": "Создать личную ссылку",
    "link.another": "Создать ещё одну",
    "link.field": "Личная ссылка",
    "link.qr": "QR-код личной ссылки",
    "link.scan": "Наведите на код камеру другого устройства или откройте там ссылку.",
    "link.local":
      "Пока ссылка открывается только в браузерах этого компьютера. Чтобы сделать ссылку для других устройств, запустите игру командой",
    "link.elsewhere": "Уже играли в другом месте?",
    "link.elsewhere.text":
      "Учётных записей здесь нет: ваши места и партии помнит тот браузер, где вы играли, и только по тому же адресу. Чтобы они появились здесь:",
    "link.step.open": "Откройте игру там, где играли раньше.",
    "link.step.make": "Нажмите на главной «{entry}» и создайте личную ссылку.",
    "link.step.use": "Наведите на её код камеру этого устройства или вставьте ссылку ниже.",
    "link.elsewhere.kept": "Подойдёт и ссылка, сохранённая про запас.",
    "link.open": "Открыть",
    "link.short": "Другое устройство",
    "link.ask": "Открыть ваши партии в этом браузере?",
    "link.ask.gain":
      "У этого браузера и того, где создана ссылка, навсегда станут общими места за столами, партии и задачи.",
    "link.ask.warning":
      "Соглашайтесь, только если создали ссылку сами. Тот, кто её создал, увидит ваши партии и карты и сможет играть за вас.",
    "link.ask.yes": "Да, это моя ссылка",
    "link.done": "Теперь ваши места, партии и задачи есть и здесь.",
    "link.own": "Ваши партии уже здесь",
    "link.own.text": "Это ваша ссылка, и этому браузеру она не нужна.",
    "link.own.go": "Продолжить",
    "link.bad": "Эта ссылка не действует",
    "link.bad.text":
      "Она уже использована, скопирована не целиком или не входит в десять последних. Создайте новую там, где играли раньше.",
    "link.none": "Откройте личную ссылку ещё раз",
    "link.none.text": "Её секретная часть не остаётся в адресе и пропадает, если обновить страницу.",
    "link.how": "Где взять ссылку",
  },
};
