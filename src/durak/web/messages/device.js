// Playing on the device: loading, saving, installing, and what needs a server.

export default {
  en: {
    "device.loading": "Starting the game…",
    "device.deals-soon": "Loading, then dealing…",
    "device.waits": "The game is starting. One moment…",
    "device.unsent": "The game was still starting, so nothing was changed.",
    "device.outdated": "The game had already gone on. This is how it stands now.",
    "gone.no-table.lost": "This game is no longer on this device",
    "gone.no-table.lost.text": "The browser has cleared the storage where it was kept.",
    "device.downloading": "Loading the game: {percent}%",
    "device.engine.loading": "Loading the engine for strong levels and hints…",
    "device.storage.full":
      "This device has no room left, so the game can't go on. Free some space and try again. What was saved is safe.",
    "device.storage.refused":
      "The browser won't let this site keep games. Allow it to store data, or leave private mode. What was saved is safe.",
    "device.deal":
      "This device dealt the cards itself, so “the server” here is the app. A failed check means a fault in the app, or in what it has saved.",
    "device.history.offline": "There is no connection, so these are only the games played on this device.",
    "device.history.unsent":
      "The server hasn't taken some games yet. They are safe on this device, and will be sent again.",

    install: "Install",
    "install.title": "Install the app",
    "install.about": "About the app",
    "install.apple":
      "In Safari, tap Share, and then Add to Home Screen. If this page is inside another app, open it in Safari first.",
    "install.in-app":
      "This page is inside another app, which can't install the game. Open it in Safari: choose that in the app's menu, or copy the link and paste it there.",
    "install.address": "The game's address",
    "install.menu": "In the browser's menu, choose Install app or Add to Home screen.",
    "install.kept": "Your games are kept only on this device. Export in My games saves them to a file.",
    "install.apart": "The installed app begins with no games. Export yours here, and import the file there.",
    "install.apart.server":
      "The installed app won't know you: it begins without your seats, games and rating. To bring them, copy a private link here, and paste it there under “{entry}”, “{question}”",
    "install.notices": "Licences",
    "offline.ready": "The game is saved on this device, and plays with no network.",
    "offline.missing":
      "Keep the game on this device to play the computer with no network. It takes about 8 MB to download.",
    "offline.keep": "Keep on this device",
    "offline.saving": "Saving the game on this device…",
    "offline.failed": "The game could not be saved for play with no network. Check the connection and the free space.",
    "offline.insecure": "Play with no network needs an address that begins with https.",
    "offline.refused": "This browser won't keep the game for play with no network. Private mode may be the cause.",
    "offline.no-site": "The app will need a connection to this server.",
    "offline.unsupported": "This browser can't run the game with no network: it is too old, or in Lockdown Mode.",

    "save.record": "The game's record",
    "save.share": "Save or send",
    "save.download": "Download",
    "save.look": "Look for the file in your downloads.",
    "save.unsure": "If it isn't there, nothing was saved: browsers inside other apps often can't download.",
    "save.cancelled": "The file wasn't saved or sent.",
    "save.not-shared": "This browser wouldn't pass the file on. Try Download.",

    "error.not-loaded": "The game hasn't loaded. Check the connection and try again.",
    "error.unsupported": "The game needs WebAssembly. Update this browser, or exempt this site from Lockdown Mode.",
    "error.needs-server": "This needs a server, and here the game runs on your own device.",
    "error.device.offline": "There is no connection, and this part of the game hasn't loaded yet.",
    "error.device.no-engine": "The engine hasn't loaded: check the connection. Your games are safe.",
    "error.device.storage": "The browser's storage has failed. What was saved is safe.",
    "error.device.newer-format": "This was saved by a newer version of Durak. Close its other tabs and open it again.",
    "error.device.no-table": "This table is not on this device.",
    "error.device.no-game": "This game is not on this device",
  },
  ru: {
    "device.loading": "Запускаем игру…",
    "device.deals-soon": "Раздадим, как только загрузится…",
    "device.waits": "Игра запускается. Секунду…",
    "device.unsent": "Игра не успела запуститься, и партия осталась как была.",
    "device.outdated": "Партия уже ушла вперёд. Вот что на столе сейчас.",
    "gone.no-table.lost": "Этой партии на устройстве больше нет",
    "gone.no-table.lost.text": "Браузер очистил хранилище, в котором она была.",
    "device.downloading": "Загружаем игру: {percent}%",
    "device.engine.loading": "Загружаем движок для сильных ботов и подсказок…",
    "device.storage.full":
      "На устройстве нет места, и продолжить партию нельзя. Освободите место и попробуйте снова. Сохранённое не пропало.",
    "device.storage.refused":
      "Браузер не даёт сайту хранить партии. Разрешите хранение данных или выйдите из приватного режима. Сохранённое не пропало.",
    "device.deal":
      "Карты сдавало это устройство, так что «сервер» здесь — само приложение. Если проверка не прошла, значит, в нём сбой или повреждены сохранённые данные.",
    "device.history.offline": "Связи нет, поэтому здесь только партии, сыгранные на этом устройстве.",
    "device.history.unsent": "Сервер пока не принял часть партий. Они хранятся на устройстве, и мы отправим их снова.",

    install: "Установить",
    "install.title": "Установить приложение",
    "install.about": "О приложении",
    "install.apple":
      "В Safari нажмите «Поделиться», затем «На экран „Домой“». Если страница открыта внутри другого приложения, сначала откройте её в Safari.",
    "install.in-app":
      "Страница открыта внутри другого приложения, и отсюда игру не установить. Откройте её в Safari: выберите это в меню приложения или скопируйте ссылку.",
    "install.address": "Адрес игры",
    "install.menu": "В меню браузера выберите «Установить приложение» или «Добавить на главный экран».",
    "install.kept": "Партии хранятся только на этом устройстве. В разделе «Мои партии» их можно сохранить в файл.",
    "install.apart": "В установленном приложении партий сначала не будет. Скачайте их здесь и загрузите файл туда.",
    "install.apart.server":
      "Установленное приложение вас не узнает: в нём не будет ваших мест, партий и рейтинга. Чтобы их перенести, скопируйте здесь личную ссылку и вставьте её там: «{entry}», затем «{question}»",
    "install.notices": "Лицензии",
    "offline.ready": "Игра сохранена на устройстве и работает без интернета.",
    "offline.missing":
      "Сохраните игру на устройстве, чтобы играть с компьютером без интернета. Нужно скачать около 8 МБ.",
    "offline.keep": "Сохранить на устройстве",
    "offline.saving": "Сохраняем игру на устройстве…",
    "offline.failed": "Не удалось сохранить игру для работы без интернета. Проверьте связь и свободное место.",
    "offline.insecure": "Без интернета игра работает, только если её адрес начинается с https.",
    "offline.refused": "Этот браузер не сохраняет игру для работы без интернета. Возможно, дело в приватном режиме.",
    "offline.no-site": "Приложению понадобится связь с этим сервером.",
    "offline.unsupported": "В этом браузере игра без интернета не работает: он устарел или включён режим блокировки.",

    "save.record": "Запись партии",
    "save.share": "Поделиться файлом",
    "save.download": "Скачать",
    "save.look": "Ищите файл в загрузках.",
    "save.unsure": "Если его там нет, он не сохранился: браузеры внутри других приложений часто не умеют скачивать.",
    "save.cancelled": "Файл не сохранён и не отправлен.",
    "save.not-shared": "Браузер не смог передать файл. Попробуйте его скачать.",

    "error.not-loaded": "Игра не загрузилась. Проверьте связь и попробуйте ещё раз.",
    "error.unsupported": "Игре нужен WebAssembly. Обновите браузер или отключите для сайта режим блокировки.",
    "error.needs-server": "Для этого нужен сервер, а здесь игра работает на вашем устройстве.",
    "error.device.offline": "Связи нет, а эта часть игры ещё не загрузилась.",
    "error.device.no-engine": "Движок не загрузился: проверьте связь. Ваши партии сохранены.",
    "error.device.storage": "Хранилище браузера не отвечает. Сохранённое не пропало.",
    "error.device.newer-format":
      "Это сохранено более новой версией игры. Закройте другие её вкладки и откройте заново.",
    "error.device.no-table": "На этом устройстве такого стола нет.",
    "error.device.no-game": "На этом устройстве такой партии нет",
  },
};
