"""The name of each tile, in each set. Every one is a message, since few languages build them alike."""

from app.text.language import later
from mahjong_connect.tiles import FACES

_TRADITIONAL = (
    # Note: the names of mahjong tiles. Characters, Dots and Bamboo are the three suits.
    *(later("1 of Characters"), later("2 of Characters"), later("3 of Characters")),
    *(later("4 of Characters"), later("5 of Characters"), later("6 of Characters")),
    *(later("7 of Characters"), later("8 of Characters"), later("9 of Characters")),
    *(later("1 of Dots"), later("2 of Dots"), later("3 of Dots")),
    *(later("4 of Dots"), later("5 of Dots"), later("6 of Dots")),
    *(later("7 of Dots"), later("8 of Dots"), later("9 of Dots")),
    *(later("1 of Bamboo"), later("2 of Bamboo"), later("3 of Bamboo")),
    *(later("4 of Bamboo"), later("5 of Bamboo"), later("6 of Bamboo")),
    *(later("7 of Bamboo"), later("8 of Bamboo"), later("9 of Bamboo")),
    *(later("East Wind"), later("South Wind"), later("West Wind")),
    *(later("North Wind"), later("White Dragon"), later("Green Dragon")),
    *(later("Red Dragon"), later("Flower"), later("Season")),
)
_BOLD = (
    # Note: from here on, pictures on tiles. Key opens a door, Present is a gift, and Plus is the sign.
    *(later("Star"), later("Heart"), later("Moon"), later("Sun")),
    *(later("Cloud"), later("Raindrop"), later("Lightning"), later("Rainbow")),
    *(later("Gem"), later("Apple"), later("Cherries"), later("Carrot")),
    *(later("Watermelon"), later("Ice cream"), later("Mushroom"), later("Cup")),
    *(later("Umbrella"), later("Key"), later("Duck"), later("Fish")),
    *(later("Cat"), later("Rabbit"), later("Butterfly"), later("Turtle")),
    *(later("T-shirt"), later("Crown"), later("Music note"), later("House")),
    *(later("Car"), later("Sailboat"), later("Rocket"), later("Present")),
    *(later("Plus"), later("Anchor"), later("Tulip"), later("Tree")),
)
# These are emoji, by their English names in the Unicode CLDR. The build finds their drawings and their other
# names. After a change, look at the closest pairs with `python -m makers.faces`.
# fmt: off
_ANIMALS = (
    "fox", "monkey face", "dog face", "cat face", "lion", "chipmunk",
    "unicorn", "zebra", "pig", "panda", "ewe", "camel",
    "giraffe", "elephant", "rabbit face", "bat", "kangaroo", "rooster",
    "frog", "baby chick", "owl", "flamingo", "swan", "parrot",
    "turtle", "ant", "spouting whale", "dolphin", "tropical fish", "octopus",
    "lobster", "snail", "butterfly", "penguin", "honeybee", "lady beetle",
)
_FOOD = (
    "strawberry", "grapes", "watermelon", "lemon", "banana", "pineapple",
    "red apple", "cherries", "avocado", "cheese wedge", "eggplant", "carrot",
    "ear of corn", "hot pepper", "broccoli", "chestnut", "croissant", "pretzel",
    "cooking", "bacon", "hamburger", "french fries", "pizza", "sushi",
    "rice ball", "steaming bowl", "fried shrimp", "soft ice cream", "doughnut", "shortcake",
    "chocolate bar", "candy", "lollipop", "beverage box", "teapot", "hot beverage",
)
# fmt: on
EMOJI_SETS = ("animals", "food")
TILE_NAMES = {
    "traditional": dict(zip(FACES, _TRADITIONAL, strict=True)),
    "bold": dict(zip(FACES, _BOLD, strict=True)),
    "animals": dict(zip(FACES, _ANIMALS, strict=True)),
    "food": dict(zip(FACES, _FOOD, strict=True)),
}
