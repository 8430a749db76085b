"""The bold set: 36 pictures that differ by silhouette. A dark outline gives each its contrast."""

from .geometry import box, circle, pair, place, star, symmetric
from .markup import ROUND, fill, line
from .palette import INK

RED = "#e8392f"
ORANGE = "#f7861b"
YELLOW = "#ffcb24"
LIME = "#8fd14a"
GREEN = "#23a04f"
TEAL = "#14b8b0"
SKY = "#94d5fa"
BLUE = "#2b74e4"
PURPLE = "#9355dc"
PINK = "#fa8fbb"
BROWN = "#a9682f"
SAND = "#f3cd8d"
WHITE = "#fff"


def _ink(*shapes: str) -> str:
    return line(INK, 4, *shapes)


def _spots(colour: str, radius: float, *centres: tuple[float, float]) -> str:
    """Discs without the outline."""
    return f'<path fill="{colour}" stroke="none" d="{"".join(circle(x, y, radius) for x, y in centres)}"/>'


def _arch(outer: int) -> str:
    inner = outer - 11
    return (
        f"M{50 - outer} 82V66a{outer} {outer} 0 0 1 {2 * outer} 0V82"
        f"h-11V66a{inner} {inner} 0 0 0-{2 * inner} 0V82z"
    )


_KEY = "M-7 -10C-30 -18 -26 -53 0 -53C26 -53 30 -18 7 -10L7 14L21 14L21 25L7 25L7 35L21 35L21 46L-7 46Z"

# In the order of the traditional faces, 1m to 2f.
PICTURES = {
    "Star": fill(YELLOW, star(50, 58, 44, 21, 5)),
    "Heart": fill(RED, symmetric("M50 32C58 10 91 14 91 42C91 64 66 80 50 94"))
    + line(WHITE, 4, "M20 41Q21 31 30 30"),
    "Moon": fill(PURPLE, "M56 12A42 42 0 1 0 91 72A36 36 0 0 1 56 12Z"),
    "Sun": fill(ORANGE, star(50, 54, 43, 29, 12))
    + fill(YELLOW, circle(50, 54, 23))
    + _spots(INK, 3, (42, 49), (58, 49))
    + line(INK, 3, "M40 60Q50 70 60 60"),
    "Cloud": fill(SKY, "M26 81A17 17 0 0 1 24 47A22 22 0 0 1 67 42A20 20 0 1 1 72 81Z"),
    "Raindrop": fill(BLUE, symmetric("M50 9C60 28 80 48 80 69C80 87 66 99 50 99"))
    + line(WHITE, 4, "M31 69Q31 82 42 86"),
    "Lightning": fill(YELLOW, "M42 9L74 9L58 42L81 42L33 100L44 60L20 60Z"),
    "Rainbow": fill(RED, _arch(42)) + fill(YELLOW, _arch(31)) + fill(BLUE, _arch(20)),
    "Gem": fill(TEAL, "M27 21L73 21L92 45L50 95L8 45Z")
    + fill(SKY, "M50 21L66 45L50 95L34 45Z")
    + _ink("M8 45L92 45"),
    "Apple": fill(LIME, symmetric("M50 35C68 22 87 34 87 57C87 79 72 101 58 96Q53 94 50 94"))
    + fill(GREEN, "M52 26Q55 7 76 10Q72 28 52 26Z")
    + line(INK, 5, "M50 38Q50 23 42 15")
    + line(WHITE, 4, "M24 57Q24 47 31 43"),
    "Cherries": line(INK, 5, "M28 60Q46 40 52 13Q68 36 71 64")
    + fill(GREEN, "M52 13Q36 4 19 22Q40 32 52 13Z")
    + fill(RED, circle(27, 75, 19), circle(73, 80, 19))
    + _spots(WHITE, 3.5, (21, 69), (67, 74)),
    "Carrot": fill(GREEN, "M61 37Q50 18 62 9Q72 14 71 25Q82 12 90 18Q92 28 81 33Q92 34 92 44Q82 53 67 44Z")
    + fill(ORANGE, "M42 38C54 24 82 48 69 62Q46 86 12 98Q20 64 42 38Z")
    + _ink("M34 51L43 58M52 76L45 69M24 72L29 76"),
    "Watermelon": fill(GREEN, "M8 36L92 36C92 98 8 98 8 36Z")
    + fill("#ff6670", "M19 36L81 36C80 82 20 82 19 36Z")
    + _spots(INK, 3.2, (35, 48), (50, 57), (65, 48)),
    "Ice cream": fill(SAND, "M29 52L71 52L50 101Z")
    + line(INK, 3, "M37 69L56 58M43 83L65 66")
    + fill(PINK, symmetric("M50 8C66 8 76 20 75 35C87 44 76 60 63 53Q57 59 50 59")),
    "Mushroom": fill(SAND, symmetric("M50 56L61 56Q62 70 66 85Q67 97 50 97"))
    + fill(RED, symmetric("M50 13C74 13 91 34 91 52Q91 61 78 61L50 61"))
    + _spots(WHITE, 7, (27, 44), (50, 30), (72, 45)),
    "Cup": fill(TEAL, "M68 43C100 36 100 86 64 82V72C86 74 86 49 68 53Z")
    + fill(TEAL, "M11 35H71V76Q71 95 52 95H30Q11 95 11 76Z")
    + _ink("M31 25C23 19 37 16 31 9M51 25C43 19 57 16 51 9"),
    "Umbrella": line(INK, 6, "M50 10V87C50 101 30 101 30 87")
    + fill(PURPLE, symmetric("M50 16C74 16 90 34 92 57Q78 46 65 57Q58 50 50 50"))
    + fill(PINK, symmetric("M50 16Q64 30 65 57Q58 50 50 50")),
    "Key": fill(YELLOW, place(_KEY, 48, 58, -35, 0.92)) + fill(WHITE, circle(30.5, 33, 7)),
    "Duck": fill(ORANGE, "M24 28L7 35Q14 44 26 42Z")
    + fill(
        YELLOW,
        "M29 51C12 38 22 14 41 15C60 16 64 38 53 50Q74 58 90 44C96 76 80 94 50 94C18 94 12 68 29 51Z",
    )
    + _ink("M42 68Q56 86 73 67")
    + _spots(INK, 3.8, (37, 31)),
    "Fish": fill(SKY, "M66 54L92 32Q86 54 92 76ZM32 32Q44 14 60 22L56 38ZM38 76Q46 92 58 86L55 70Z")
    + fill(BLUE, "M8 54C22 22 58 22 75 54C58 86 22 86 8 54Z")
    + _ink("M40 42Q47 54 40 66")
    + _spots(WHITE, 6.5, (26, 51))
    + _spots(INK, 3.2, (25, 51)),
    "Cat": fill(ORANGE, symmetric("M50 31Q58 31 63 33L85 15Q90 34 86 48C98 76 78 94 50 94"))
    + _spots(INK, 4.5, (34, 57), (66, 57), (50, 68))
    + line(INK, 3, pair("M50 69Q50 82 39 78M23 68L8 65M24 75L10 80")),
    "Rabbit": fill(WHITE, symmetric("M50 48L54 48C50 24 56 8 66 8C80 8 78 34 69 53C88 68 82 99 50 99"))
    + line(PINK, 5, pair("M65 19Q65 30 62 42"))
    + _spots(INK, 4, (38, 71), (62, 71))
    + line(INK, 3, pair("M50 81Q50 91 42 88"))
    + _spots(RED, 4.5, (50, 80)),
    "Butterfly": fill(PURPLE, pair("M50 56C80 50 92 74 82 87C70 100 54 84 50 56Z"))
    + fill(PINK, pair("M50 54C56 26 78 16 89 23C98 36 86 64 50 59Z"))
    + _spots(WHITE, 6, (25, 39), (75, 39))
    + line(INK, 9, "M50 40V78")
    + _ink(pair("M50 40Q52 22 59 15")),
    "Turtle": fill(LIME, box(19, 62, 15, 24, 7), box(50, 62, 15, 24, 7))
    + fill(LIME, "M68 56C66 34 93 34 93 51Q93 62 82 62Q79 70 66 70Z")
    + fill(GREEN, "M8 70C8 14 74 14 74 70Z")
    + line(INK, 3, "M31 44H51L56 57L48 70M31 44L26 57L34 70M31 44L25 35M51 44L57 35M26 57H11M56 57H71")
    + _spots(INK, 2.8, (83, 49)),
    "T-shirt": fill(GREEN, symmetric("M50 29Q61 29 64 17L76 21L93 43L79 55L73 48L73 93L50 93"))
    + fill(WHITE, "M27 58H73V70H27Z"),
    "Crown": fill(YELLOW, symmetric("M50 24L66 56L87 33L80 88L50 88"))
    + fill(RED, circle(50, 22, 6.5), circle(14, 33, 6.5), circle(86, 33, 6.5), "M19 76H81L80 89H20Z"),
    "Music note": fill(INK, "M36 22L84 11V76H79V31L41 40V85H36Z")
    + fill(INK, circle(28, 85, 13), circle(71, 76, 13)),
    "House": fill(SAND, "M19 50H81V95H19Z") + fill(RED, "M50 12L92 54H8Z") + fill(BLUE, "M40 95V67H60V95Z"),
    "Car": fill(RED, "M8 74V60Q8 52 21 50L30 28H64L76 50Q92 52 92 62V74Z")
    + fill(SKY, "M21 50L30 28H64L76 50ZM48 28V50")
    + fill(INK, circle(28, 75, 10), circle(72, 75, 10))
    + _spots(WHITE, 4.5, (28, 75), (72, 75)),
    "Sailboat": fill(WHITE, "M44 24V66H14Z")
    + fill(BLUE, "M53 9Q80 32 86 66H53Z")
    + fill(BROWN, "M8 75H92Q86 90 75 97H25Q14 90 8 75Z")
    + _ink("M53 66V75"),
    "Rocket": fill(ORANGE, symmetric("M50 76L59 76Q62 90 50 101"))
    + fill(RED, pair("M65 52Q84 64 82 90L62 76Z"))
    + fill(WHITE, symmetric("M50 7C72 24 73 54 63 78L50 78"))
    + fill(RED, symmetric("M50 7Q61 16 65 28L50 28"))
    + fill(BLUE, circle(50, 47, 8.5)),
    "Present": fill(BLUE, "M16 52H84V96H16Z", box(10, 36, 80, 18, 2))
    + fill(YELLOW, pair("M50 36C54 6 80 8 76 24Q73 35 50 36Z"), "M42 36H58V96H42Z"),
    "Plus": fill(PURPLE, symmetric("M50 14L64 14L64 40L90 40L90 68L64 68L64 94L50 94")),
    "Anchor": line(INK, 9, "M50 30V94M32 44H68M16 68C20 102 80 102 84 68")
    + line(INK, 7, circle(50, 20, 9.5))
    + fill(INK, pair("M87 57L92 76L73 71Z")),
    "Tulip": line(INK, 5, "M50 56V99")
    + fill(GREEN, pair("M50 99Q54 70 85 66Q82 96 50 99Z"))
    + fill(PINK, symmetric("M50 9L61 26L75 14C82 44 70 61 50 61")),
    "Tree": fill(BROWN, "M42 82H58V100H42Z")
    + fill(GREEN, symmetric("M50 8L72 36L62 36L81 60L69 60L89 84L50 84")),
}


def bold_faces(faces: list[str]) -> dict[str, str]:
    return {
        face: f'<g stroke="{INK}" stroke-width="4" {ROUND}>{picture}</g>'
        for face, picture in zip(faces, PICTURES.values(), strict=True)
    }
