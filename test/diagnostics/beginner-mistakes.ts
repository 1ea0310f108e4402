/** What someone who has never programmed writes first, and the same file once the message has been followed. */
const life = "1.1 Players start with 30 life.\n";
const upkeep = "1.1 Players gain 2 life each upkeep.\n    at start of upkeep:\n      for player in active:\n";
const example = `${life}    change starting_life to 30\n\n    example "More life":\n`;

/** Each is a name, a file, and the edit that its message asks for. */
export const MISTAKES = [
  ["title-without-quotes", "variant Quick duel\nextends magic\n", ["Quick duel", '"Quick duel"']],
  ["capitalised-base", 'variant "Mine"\nextends Magic\n', ["Magic", "magic"]],
  ["no-extends", `variant "Mine"\n\n${life}    change starting_life to 30\n`, ['"Mine"', '"Mine"\nextends magic']],
  ["one-part-numbers", "1. Players start with 30 life.\n    change starting_life to 30\n", ["1. P", "1.1 P"]],
  ["statement-not-indented", `${life}change starting_life to 30\n`, ["change", "    change"]],
  [
    "wrapped-prose-indented",
    "1.1 Players start with 30 life, since\n    games among friends\n    should last.\n    change starting_life to 30\n",
    ["    games among friends\n    should", "games among friends\nshould"],
  ],
  ["clause-indented", `${life}    change starting_life to 30\n    1.2 The loser shuffles.\n`, ["    1.2", "1.2"]],
  ["equals-for-change", `${life}    starting_life = 30\n`, ["starting_life =", "change starting_life to"]],
  ["set-for-change", `${life}    set starting_life to 30\n`, ["set", "change"]],
  ["let-for-change", `${life}    let starting_life = 30\n`, ["let starting_life =", "change starting_life to"]],
  ["space-in-name", `${life}    change starting life to 30\n`, ["starting life", "starting_life"]],
  ["capital-keyword", `${life}    Change starting_life to 30\n`, ["Change", "change"]],
  ["full-stop", `${life}    change starting_life to 30.\n`, ["to 30.", "to 30"]],
  ["unit-after-number", `${life}    change starting_life to 30 life\n`, ["to 30 life", "to 30"]],
  ["number-in-words", `${life}    change starting_life to thirty\n`, ["thirty", "30"]],
  [
    "thousands-separator",
    "1.1 Players start with 16,000 life.\n    change starting_life to 16,000\n",
    ["to 16,000", "to 16000"],
  ],
  ["field-for-definition", `${life}    change life to 30\n`, ["change life", "change starting_life"]],
  ["guessed-name", "1.1 Players start with 8 cards.\n    change hand_size to 8\n", ["hand_size", "starting_hand_size"]],
  ["stale-figure", "1.1 Players start with thirty life.\n    change starting_life to 40\n", ["40", "30"]],
  [
    "missing-colon",
    "1.1 Drawing heals.\n    after draw(player)\n      gain_life(player, 1)\n",
    ["draw(player)", "draw(player):"],
  ],
  [
    "block-not-indented",
    "1.1 Drawing heals.\n    after draw(player):\n    gain_life(player, 1)\n",
    ["    gain", "      gain"],
  ],
  ["when-for-after", "1.1 Drawing heals.\n    when draw(player):\n      gain_life(player, 1)\n", ["when", "after"]],
  ["possessive", `${upkeep}        increase player's life by 2\n`, ["'s ", "."]],
  ["call-without-parentheses", `${upkeep}        gain_life player 2\n`, [" player 2", "(player, 2)"]],
  ["whose-life", `${upkeep}        increase life by 2\n`, ["increase life", "increase player.life"]],
  [
    "which-player",
    "1.1 Players gain 2 life each upkeep.\n    at start of upkeep:\n      gain_life(player, 2)\n",
    ["      gain", "      for player in players:\n        gain"],
  ],
  [
    "comparison-in-words",
    "1.1 A deck has at least 80 cards.\n    require count(deck.main) is at least 80\n",
    ["is at least", ">="],
  ],
  ["equals-for-is", '1.1 Sol Ring is banned.\n    forbid cast(card) when card.name = "Sol Ring"\n', ["=", "is"]],
  ["if-for-when", '1.1 Sol Ring is banned.\n    forbid cast(card) if card.name is "Sol Ring"\n', [" if ", " when "]],
  [
    "name-without-quotes",
    "1.1 Sol Ring is banned.\n    forbid cast(card) when card.name is Sol Ring\n",
    ["is Sol Ring", 'is "Sol Ring"'],
  ],
  [
    "misspelt-ban",
    '1.1 Bolt is banned.\n    require for card in deck.main:\n      card.name is not "Lightening Bolt"\n',
    ["Lightening", "Lightning"],
  ],
  [
    "lower-case-type",
    '1.1 Creatures are banned.\n    forbid cast(card) when card.types contains "creature"\n',
    ['"creature"', '"Creature"'],
  ],
  ["half-without-rounding", "1.1 Life is halved.\n    change starting_life to usual / 2\n", ["/ 2", "/ 2 rounded up"]],
  ["field-without-type", "1.1 Players keep score.\n    each player has score = 0\n", ["score =", "score: number ="]],
  ["repeal-by-number", "1.1 Poison does not kill.\n    repeal 1.4\n", ["1.4", "[poison-loss]"]],
  [
    "example-never-starts",
    `${example}      expect p1.life is 30\n`,
    ["      expect", "      start with 2 players\n      expect"],
  ],
  ["player-in-example", `${example}      start with 2 players\n      expect player1.life is 30\n`, ["player1", "p1"]],
  [
    "slot-before-zone",
    "1.1 Cards take the second slot.\n    each player has zone row with 3 slots\n    after cast(player, card):\n      put card at slot 2 of player.row\n",
    ["at slot 2 of player.row", "in player.row at slot 2"],
  ],
  [
    "token-in-slot",
    '1.1 Tokens take the second slot.\n    each player has zone row with 3 slots\n    after cast(player):\n      create "Imp" in player.row for player at slot 2\n',
    [
      'create "Imp" in player.row for player',
      'let token = create "Imp" in player.row for player\n      put token in player.row',
    ],
  ],
  ["go-to-step", "1.1 Casting starts combat.\n    after cast:\n      go to phase combat\n", ["phase combat", "combat"]],
  [
    "hidden-after-zone",
    "1.1 Cast cards are kept unseen.\n    each player has zone hidden vault\n    after cast(player, card):\n      put card in player.vault\n",
    ["zone hidden", "hidden zone"],
  ],
  [
    "start-of-game",
    "1.1 The starter draws again.\n    at start of game:\n      draw(players[1], 1)\n",
    ["at start of game", "after set_up"],
  ],
  [
    "team-for-player",
    "1.1 A caster's team draws.\n    after cast(player):\n      draw(player.team, 1)\n",
    ["player.team", "player.team.members[1]"],
  ],
  [
    "life-from-life",
    "1.1 Players start with a little more life.\n    change starting_life(player) to player.life + 1\n",
    ["player.life", "usual"],
  ],
  ["slash-comment", `${life}    // more than usual\n    change starting_life to 30\n`, ["//", "#"]],
];
