"""What each picture level wins: an emoji, by its English name in the Unicode CLDR.

The build finds its drawing, and its name in every other language.
"""
# fmt: off

PICTURES = {
    1: "red heart", 4: "evergreen tree", 8: "sailboat",
    11: "cat face", 14: "star", 18: "umbrella",
    21: "mushroom", 24: "key", 28: "crown",
    31: "musical note", 34: "wine glass", 38: "duck",
    41: "bow and arrow", 44: "crescent moon", 48: "anchor",
    51: "house", 54: "t-shirt", 58: "bell",
    61: "triangular flag", 64: "tulip", 68: "chair",
    71: "red question mark", 74: "hot beverage", 78: "butterfly",
    81: "candle", 84: "rabbit face", 88: "person standing",
    91: "red apple", 94: "hourglass done", 98: "rocket",
    101: "fish", 104: "automobile", 108: "teapot",
    111: "couch and lamp", 114: "high voltage", 118: "spade suit",
    121: "soft ice cream", 124: "dog", 128: "mouse face",
    131: "locked", 134: "trophy", 138: "airplane",
    141: "slightly smiling face", 144: "bottle with popping cork", 148: "woman’s boot",
    151: "scissors", 154: "top hat", 158: "fork and knife",
    161: "swan", 164: "birthday cake", 168: "ghost",
    171: "shinto shrine", 174: "television", 178: "Tokyo tower",
    181: "giraffe", 184: "jellyfish", 188: "fox",
    191: "chess pawn", 194: "elephant", 198: "church",
    201: "turtle", 204: "deciduous tree", 208: "cactus",
    211: "palm tree", 214: "robot", 218: "guitar",
    221: "dress", 224: "light bulb", 228: "red paper lantern",
    231: "magnet", 234: "handbag", 238: "jeans",
    241: "snowman without snow", 244: "frog", 248: "pear",
    251: "raised hand", 254: "balloon", 258: "beer mug",
    261: "alarm clock", 264: "gloves", 268: "owl",
    271: "cat", 274: "wrench", 278: "horse face",
    281: "bone", 284: "amphora", 288: "castle",
    291: "bear", 294: "Japanese castle", 298: "pineapple",
}
