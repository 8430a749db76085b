"""A few boards in turn, until the real levels are made."""

# Each board's code, and whether it is a picture.
LEVELS = (
    ("6x7ZfgZccZfabgedceeaZbfbZdfddaZZZcaeZZZZZbZZZ", True),
    ("6x6ZfgccZfabgedceZZeabfZZbdfddacaZggebZ", False),
    ("6x7gZZZZZeccZZZfabhbfchedYaefYbdfddacaZgggebZ", True),
    ("down-6x6ZZgeZZZccfaZbhbfchedaefbdfddacagggeb", False),
    (
        "14x8ovgsvoudfjitxxejlyuguwpcbdYjdYcyuhhfqoAkiwkcwewtjvmdetmzhanbbkpsaicffAaykArxznzpnqYgyYslpbngrqezmaxtAviolslqmhrr",
        False,
    ),
) * 60
