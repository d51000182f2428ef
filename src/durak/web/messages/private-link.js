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
    "link.step.make": "Choose “{entry}” in the menu, and make your private link.",
    "link.step.use": "Open that link here, or scan its code.",
    "link.elsewhere.kept": "If you have kept a private link, just open it.",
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
    "link.field": "Ваша личная ссылка",
    "link.qr": "QR-код личной ссылки",
    "link.scan": "Наведите на код камеру другого устройства или откройте там ссылку.",
    "link.local":
      "Пока ссылка открывается только в браузерах этого компьютера. Чтобы сделать ссылку для других устройств, запустите игру командой",
    "link.elsewhere": "Уже играли в другом месте?",
    "link.elsewhere.text":
      "Учётных записей здесь нет: ваши места и партии помнит тот браузер, где вы играли, и только по тому же адресу. Чтобы они появились здесь:",
    "link.step.open": "Откройте игру там, где играли раньше.",
    "link.step.make": "Выберите в меню «{entry}» и создайте личную ссылку.",
    "link.step.use": "Откройте её здесь или наведите камеру на её код.",
    "link.elsewhere.kept": "Если у вас есть ссылка про запас, просто откройте её.",
  },
};
