/** @type {import("./guide.js").GuideText} */
export default {
  contents: "Sections of the guide",
  manual: "Read the full manual online",
  words: {
    ranks: { J: "jack", Q: "queen", K: "king", A: "ace" },
    suits: { C: "clubs", D: "diamonds", H: "hearts", S: "spades" },
    card: (rank, suit) => `${rank} of ${suit}`,
    pair: (attack, cover) => `${attack}, with the ${cover} on top`,
    stock: (trump) => `the stock, with the ${trump} face up beneath it`,
  },
  sections: [
    {
      title: "The idea",
      blocks: [
        "Get rid of your cards. Durak has no points and no winner, only a loser: whoever is still holding cards when everyone else has finished is the *durak*, the fool.",
        "You shed cards by attacking your neighbour and by beating the cards that are played at you. Fail to beat them, and they all end up in your hand.",
        { figure: "ranks", captions: ["The usual deck has 36 cards, from the six up to the ace."] },
      ],
    },
    {
      title: "The deal",
      blocks: [
        "Everyone starts with six cards, and the remainder becomes the *stock*. One card lies face up under it. Its suit is *trumps* until the game ends, and it will be the very last card drawn.",
        {
          figure: "deal",
          captions: [
            "Hearts are trumps, here and in every picture.",
            "The lowest trump, this six, earns the first attack.",
          ],
        },
        "Whoever has the lowest trump shows it and opens the game, with that card or any other. When nobody has a trump, the lowest card of all opens; between equal ranks, clubs come first, then diamonds, hearts and spades. If the deal uses up the deck, the last card dealt sets trumps, and its owner keeps it.",
      ],
    },
    {
      title: "Attack and defence",
      blocks: [
        "The game is a series of *bouts*. In each, one player leads a card at the next opponent clockwise, who has to *cover* it. A higher card of the same suit will do. So will any trump, unless the card is itself a trump: that takes a higher one.",
        {
          figure: "covering",
          captions: [
            "A higher card of the suit beats it.",
            "The lowest trump beats even an ace.",
            "A trump yields only to a higher trump.",
            "Another suit is no use, however high.",
          ],
        },
        "The attack need not stop there. You may *throw in* any card whose rank is already on the table, whichever side put it there. The leader has the first chance, then the other attackers clockwise. Once the new cards are covered, everyone gets another chance.",
        {
          figure: "throwing",
          captions: ["A seven was led, so another could follow. Covering with a jack let a jack in too."],
        },
        "A bout has room for *six attacking cards* at most, and never more than the defender had in hand to begin with. It ends in one of two ways.",
        {
          terms: [
            [
              "Beaten off (“Bito!”)",
              "Everything is covered and nobody adds more. The cards leave the game for good, and the defender leads next.",
            ],
            [
              "Picked up (“Beru!”)",
              "The defender can’t cover, or prefers not to. Each attacker may toss in some last matching cards, up to the limit. The defender takes the lot, covers included, and loses the lead to the next opponent.",
            ],
          ],
        },
      ],
    },
    {
      title: "Drawing and finishing",
      blocks: [
        {
          steps: [
            "After every bout, draw back up to six. Whoever opened the bout draws first, the others follow clockwise, and the defender waits until last.",
            "When the stock runs out, play on with what you have. If a bout ends and you have no cards and none to draw, you are out, and safe.",
            "The last player with cards is the durak. So is anyone who resigns.",
          ],
        },
        "The defender always gets to answer your last card. If that empties the only other hand as well, the game is a *draw*. It is also drawn after fifty pick-ups running, so that it can’t go on for ever.",
      ],
    },
    {
      title: "Three games",
      blocks: [
        {
          terms: [
            ["Throw-in", "*Podkidnoy*, the classic, as told above."],
            [
              "Transfer",
              "*Perevodnoy*. Before you have covered anything, you may add a card of the same rank and turn the whole attack on the next opponent, provided they have enough cards to answer it and it stays within the limit.",
            ],
            ["Simple", "*Prostoy*. Nobody throws in: beat what was led, or pick it up, and the bout is over."],
          ],
        },
        {
          figure: "transfer",
          captions: ["You are attacked with an eight…", "…so add your own. Now your opponent must cover both."],
        },
        "Each is for two to six players. Four or six can play in *teams*, sitting alternately. You never attack your partner, and you lose together. If you go out by beating off an attack, your partner leads in your place.",
      ],
    },
    {
      title: "House rules",
      blocks: [
        "Every family plays a little differently. Mix these as you like when you start a game.",
        {
          terms: [
            [
              "Deck",
              "*36* cards start at the six, *52* at the two, *32* at the seven (for up to five players) and *24* at the nine (up to four).",
            ],
            [
              "Pace",
              "*One card:* each attacking card is answered before the next comes. *Several:* lay as many matching cards as you like, then end your attack. The defender covers them in any order.",
            ],
            [
              "Free pace",
              "As at a kitchen table. The defender covers as soon as a card lands, and whoever is quicker throws in. Once the defender has answered, a short countdown runs, and anyone who stays silent has passed.",
            ],
            [
              "Five-card limit",
              "A gentler start, with five attacking cards in place of six. It can hold for the *first attack* only, last until the *first successful defence*, or be *off*.",
            ],
            [
              "Who throws in",
              "*All* of the defender’s opponents, or only the *neighbours*: the leader and the opponent on the defender’s other side.",
            ],
            [
              "Transfer",
              "By *playing* a card of the same rank, or also by *showing* the trump of that rank, which stays in your hand. A trump can be shown only once in a bout, no matter by whom. Some allow no transfer in the *first bout*.",
            ],
          ],
        },
      ],
    },
    {
      title: "Between games",
      blocks: [
        "Nobody plays just one game. The *score* counts how often each has been the durak, and every table has its customs.",
        {
          terms: [
            [
              "Who leads next",
              "The *lowest trump* again; *at the durak*, so that the durak defends first; or *after the durak*, from the next seat. After a draw it is always the lowest trump. Of a losing team, the durak here is the one left with most cards.",
            ],
            ["Redeal", "If anyone is dealt five or six of one suit, the cards are shuffled again."],
            [
              "Held epaulettes",
              "A durak who is left with a six wears it on the shoulder. This is usual against the computer.",
            ],
            [
              "Hung epaulettes",
              "They have to be earned: save your sixes for the last attack. If the durak picks them up unbeaten, you have hung them. This is usual with friends.",
            ],
          ],
        },
        { picture: "epaulettes", alt: "A fool in a cap and bells, with a six on each shoulder" },
        "Either way, epaulettes cost nothing but pride.",
      ],
    },
    {
      title: "At the table",
      blocks: [
        {
          points: [
            "Tap a card or drag it to the table. Dimmed cards can’t be played just now; try one, and you will be told why.",
            "The card you have to beat is highlighted. If several are waiting, tap the one you want to cover first.",
            "You may be asked to throw in when you have no match. That is on purpose: being skipped would give your hand away.",
          ],
        },
      ],
    },
    {
      title: "Tips",
      blocks: [
        {
          points: [
            "*Lead low.* While the stock lasts, every small card you shed is a chance to draw a better one.",
            "*Lead from a pair.* Its twin can follow whatever the defender covers with.",
            "*Cover with a rank already on the table.* Each new rank is an invitation to throw in.",
            "*Hoard trumps.* Early on, picking up a small card or two often costs less than spending a high trump.",
            "*Don’t be generous.* When someone picks up, pile on your rubbish, but keep your aces and trumps.",
            "*Watch what they take.* Those cards are now in their hand, and that suit is probably their weak spot.",
            "*Count the stock.* The last card is a trump, and you can often arrange to be the one who draws it.",
            "*Remember the discards.* Start with the trumps. With two players and an empty stock, every card you can’t account for is in your opponent’s hand.",
          ],
        },
      ],
    },
    {
      title: "Why “Durak”?",
      blocks: [
        "*Дурак*, said “doo-RAHK”, is Russian for “fool”, and to lose is to be “left a fool”. Don’t take it to heart: in Russian fairy tales it is Ivan the Fool who ends up with the princess and half the kingdom.",
      ],
    },
  ],
};
