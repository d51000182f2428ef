// The cards' faces, for deck.js and for Python's durak/drawing/deck.py, which reads the value as JSON.
// It is no .json file, since older browsers can't import one.
//
// A suit's outline fits the square from -50 to 50. A pip is [x, y, size], and hangs upside down if its size
// is negative. An index of 56 units is 16.8 px on a card 60 px wide, and its fonts all have Cyrillic and
// full-height digits. With its pip it stays in the left 54 units: all that shows of a card in a crowded hand.
// The plain deck, which only the page has, keeps its larger index in the left 86 units and the top 146.

// biome-ignore format: JSON needs its quotes, and allows no trailing comma.
export default {
  "paper": {
    "x": 1, "y": 1, "width": 198, "height": 278, "rx": 15, "fill": "#fffdf7", "stroke": "#a99e88", "stroke-width": 2
  },
  "index": {
    "font-family": "Cambria, Palatino, 'Palatino Linotype', P052, 'Noto Serif', 'Times New Roman', serif",
    "font-size": 56, "font-weight": 700, "x": 29, "y": 49, "text-anchor": "middle"
  },
  "wideIndex": { "textLength": 47, "lengthAdjust": "spacingAndGlyphs" },
  "indexPip": [29, 83, 38],
  "plain": {
    "index": {
      "font-family": "-apple-system, 'Segoe UI', Roboto, 'Noto Sans', 'Liberation Sans', sans-serif",
      "font-size": 86, "font-weight": 700, "x": 44, "y": 70, "text-anchor": "middle"
    },
    "wideIndex": { "textLength": 78, "lengthAdjust": "spacingAndGlyphs" },
    "indexPip": [44, 118, 54],
    "pip": [126, 208, 108],
    "hats": {
      "J": "M112 66Q112 36 144 36 160 36 168 46 166 26 186 16 188 38 174 56Q176 61 176 66ZM108 72H180v10H108Z",
      "Q": "M114 66a30 30 0 0 1 60 0ZM112 72H176v10H112ZM106 46a6 6 0 1 0 .1 0ZM121 27a6 6 0 1 0 .1 0ZM144 19a6 6 0 1 0 .1 0ZM167 27a6 6 0 1 0 .1 0ZM182 46a6 6 0 1 0 .1 0Z",
      "K": "M112 66 104 26 127 44 144 16 161 44 184 26 176 66ZM112 72H176v10H112Z"
    }
  },
  "inks": { "C": "#191514", "D": "#c0181c", "H": "#c0181c", "S": "#191514" },
  "outlines": {
    "C": "M0-50a23 23 0 0 1 14 41L13-6a23 23 0 1 1-9 25Q5 41 18 49H-18Q-5 41-4 19a23 23 0 1 1-9-25L-14-9A23 23 0 0 1 0-50Z",
    "D": "M0-50Q17-22 41 0 17 22 0 50-17 22-41 0-17-22 0-50Z",
    "H": "M0 48C-12 26-47 8-47-20-47-50-8-55 0-24 8-55 47-50 47-20 47 8 12 26 0 48Z",
    "S": "M0-50C12-29 45-14 45 12 45 35 15 40 4 21Q5 41 18 49H-18Q-5 41-4 21C-15 40-45 35-45 12-45-14-12-29 0-50Z"
  },
  "pips": {
    "2": [[100, 68, 52], [100, 212, -52]],
    "3": [[100, 60, 52], [100, 140, 52], [100, 220, -52]],
    "4": [[79, 56, 35], [79, 224, -35], [121, 56, 35], [121, 224, -35]],
    "5": [[79, 56, 35], [79, 224, -35], [100, 140, 35], [121, 56, 35], [121, 224, -35]],
    "6": [[79, 52, 35], [79, 140, 35], [79, 228, -35], [121, 52, 35], [121, 140, 35], [121, 228, -35]],
    "7": [
      [79, 48, 35], [79, 140, 35], [79, 232, -35], [100, 94, 35],
      [121, 48, 35], [121, 140, 35], [121, 232, -35]
    ],
    "8": [
      [79, 48, 35], [79, 140, 35], [79, 232, -35], [100, 94, 35],
      [100, 186, -35], [121, 48, 35], [121, 140, 35], [121, 232, -35]
    ],
    "9": [
      [79, 38, 35], [79, 104, 35], [79, 176, -35], [79, 242, -35], [100, 140, 35],
      [121, 38, 35], [121, 104, 35], [121, 176, -35], [121, 242, -35]
    ],
    "10": [
      [79, 38, 35], [79, 106, 35], [79, 174, -35], [79, 242, -35], [100, 72, 35],
      [100, 208, -35], [121, 38, 35], [121, 106, 35], [121, 174, -35], [121, 242, -35]
    ],
    "A": [[100, 140, 92]]
  }
};
