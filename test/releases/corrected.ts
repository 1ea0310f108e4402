/**
 * The recorded games that a later edition's corrections touch, by variant and game. Each of these sent a card to another
 * player's zone (`magic` 6.1, `yugioh` 6.2) or brought back a departed player's card (`magic` 8.7). Any other game must
 * open unchanged.
 */
export const CORRECTED = {
  "edition-1": {
    // The stored state is restored, and undo stops there.
    "attack-right: decks, late": "handed over",
    "australian-highlander: decks, late": "handed over",
    "australian-highlander: paper, late": "handed over",
    "commander+planechase: decks, late": "handed over",
    "commander+planechase: named, late": "handed over",
    "egg-and-dragon+attack-left: paper, late": "handed over",
    "kingdoms: named, late": "handed over",
    "modified-gis-mulligan: paper, late": "handed over",
    "oathbreaker: decks, late": "handed over",
    "shared-team-turns: paper, finished": "handed over",
    "shared-team-turns: paper, late": "handed over",
    "speed-duel: paper, finished": "handed over",
    "tag-team-magic: paper, early": "handed over",
    "tiny-leaders: named, late": "handed over",
    "tribelander: paper, late": "handed over",
    "attack-right: at the site": "handed over",
    "tag-duel: at the site": "handed over",
    "tiny-leaders: at the site": "handed over",
    // The inputs lead to the stored state, by way of corrected ones.
    "canadian-highlander: named, late": "replayed",
    "contracts: decks, late": "replayed",
    "star: decks, late": "replayed",
  },
};
