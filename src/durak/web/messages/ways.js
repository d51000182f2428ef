// The ways to play with friends.

export default {
  en: {
    "ways.link": "Invite by a link",
    "ways.link.about": "Each plays on their own device",
    "ways.host.about": "One Wi-Fi or hotspot, and no internet",
    "ways.host.install": "First keep the game on this device",
    "ways.join.about": "Scan the code on the host's phone",
    "ways.one-phone.about": "Pass it round; your cards stay hidden",
    "ways.far": "Far away",
    "ways.far.about": "Play online at {server}, which keeps those games",
    "ways.far.none": "Friends far away need a server. {how}",
    "ways.far.how": "How to run one",
  },
  ru: {
    "ways.link": "Позвать по ссылке",
    "ways.link.about": "Каждый играет на своём устройстве",
    "ways.host.about": "Общий Wi-Fi или точка доступа, без интернета",
    "ways.host.install": "Сначала сохраните игру на этом устройстве",
    "ways.join.about": "Отсканируйте код у хозяина стола",
    "ways.one-phone.about": "Передавайте по кругу — карты закрыты",
    "ways.far": "Издалека",
    "ways.far.about": "Через интернет на {server}; история партий там своя",
    "ways.far.none": "Для игры издалека нужен сервер. {how}",
    "ways.far.how": "Как его запустить",
  },
};
