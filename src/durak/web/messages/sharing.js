// A table's link, and letting the home network in.

export default {
  en: {
    share: "Share",
    "share.message": "Come and play Durak",
    "share.text": "Send friends the link, or let them scan the code.",
    "share.local": "For now this link opens only on this computer.",
    "share.link": "Link to this table",
    "share.qr": "QR code of the link",
    "share.qr.retry": "Show the code",
    "network.title": "Network access",
    "network.open": "Let my network in",
    "network.exposes":
      "Anyone on your Wi-Fi or local network can then open the game, start games, and join a table whose link they have. They see none of your files. Nothing is encrypted, so do this only on a network you trust.",
    "network.exposed":
      "Anyone on your network can open the game at {url}, unencrypted. If friends can't, check that they are on the same Wi-Fi and that your firewall lets the game in.",
    "network.close": "Shut my network out",
    "network.close.ask": "Shut your network out?",
    "network.close.text":
      "Other devices are cut off at once, and bots stand in for their players. They can come back when you let them in again.",
    "network.close.yes": "Shut out",
    "network.not-owner":
      "Whoever started the game can let other devices in. If that is you, open the second address in the game's terminal window, and a button appears here.",
    "network.no-switch": "The game was restarted, so this browser can no longer change network access.",
    "network.old-address": "That address is out of date. Open the one in the game's terminal window.",
    "error.network.no-network": "This computer is on no network. Connect it to the Wi-Fi, and try again.",
    "error.network.public-network":
      "This computer is directly on the internet, so this would let everyone in. If you mean that, start the game with --host 0.0.0.0.",
    "error.network.port-taken": "Another program is using this port. Close it, or start the game with another --port.",
    "gone.network-closed": "The game is closed to other devices",
    "gone.network-closed.text": "It was closed on the computer where it runs. Ask there to be let in again.",
  },
  ru: {
    share: "Поделиться",
    "share.message": "Сыграем в дурака?",
    "share.text": "Отправьте друзьям ссылку или покажите им код.",
    "share.local": "Пока ссылка открывается только на этом компьютере.",
    "share.link": "Ссылка на этот стол",
    "share.qr": "QR-код ссылки",
    "share.qr.retry": "Показать код",
    "network.title": "Доступ по сети",
    "network.open": "Открыть доступ по сети",
    "network.exposes":
      "Любой в вашей сети или Wi-Fi сможет открыть игру, начать партию и сесть за стол, если у него есть ссылка. Ваших файлов никто не увидит. Шифрования нет, так что открывайте доступ только в надёжной сети.",
    "network.exposed":
      "Игра открыта всем в вашей сети по адресу {url}, без шифрования. Если друзья не могут зайти, проверьте, что у вас один Wi-Fi и брандмауэр пропускает игру.",
    "network.close": "Закрыть доступ по сети",
    "network.close.ask": "Закрыть доступ по сети?",
    "network.close.text":
      "Другие устройства сразу отключатся, а за их игроков будут ходить боты. Откроете доступ снова — они смогут вернуться.",
    "network.close.yes": "Закрыть доступ",
    "network.not-owner":
      "Впустить другие устройства может тот, кто запустил игру. Если это вы, откройте второй адрес из окна терминала с игрой — здесь появится кнопка.",
    "network.no-switch": "Игру перезапустили, и из этого браузера доступом больше не управлять.",
    "network.old-address": "Это адрес от прошлого запуска. Откройте тот, что сейчас в окне терминала с игрой.",
    "error.network.no-network": "Компьютер не подключён к сети. Подключите его к Wi-Fi и попробуйте снова.",
    "error.network.public-network":
      "Компьютер подключён прямо к интернету, и доступ получили бы все. Если так и задумано, запустите игру с --host 0.0.0.0.",
    "error.network.port-taken":
      "В вашей сети этот порт занят другой программой. Закройте её или запустите игру с другим --port.",
    "gone.network-closed": "Доступ к игре закрыт",
    "gone.network-closed.text": "Его закрыли на компьютере, где запущена игра. Попросите открыть его снова.",
  },
};
