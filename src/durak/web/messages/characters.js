// The bots' names.

export default {
  en: {
    "character.easy": "Bunny",
    "character.normal": "Vaska",
    "character.hard": "Grey",
    "character.expert": "Alisa",
    "character.master": "Potapych",
    "character.hedgehog": "Prickle",
    "character.frog": "Lily",
    "character.rooster": "Petya",
    "character.goat": "Dereza",
    "character.owl": "Sofya",
    "character.namesake": "{name} (bot)",
  },
  ru: {
    "character.easy": "Зайка",
    "character.normal": "Васька",
    "character.hard": "Серый",
    "character.expert": "Алиса",
    "character.master": "Потапыч",
    "character.hedgehog": "Ёжик",
    "character.frog": "Квакша",
    "character.rooster": "Петя",
    "character.goat": "Дереза",
    "character.owl": "Софья",
    "character.namesake": "{name} (бот)",
  },
};
