"""Made by `python -m makers.puzzles`. Frozen: saved progress names a puzzle by its number."""

# Each board's code, and the chance that random play wins it.
GRADED = (
    ("2x3jjHssH", 1.0000),  # 1
    ("2x4jHsZZjHs", 1.0000),  # 2
    ("2x5jZHZsHZsZj", 1.0000),  # 3
    ("2x4HjHjsIsI", 1.0000),  # 4
    ("2x3jjHjHj", 0.6667),  # 5
    ("down-4x4ZsHZZGIZZHsZIGjj", 1.0000),  # 6
    ("3x4cmGcmGmGccGm", 0.5778),  # 7
    ("4x4HJFHJFHJjHFjjjJF", 0.5002),  # 8
    ("3x6ZmjGmZGjmHGmZjjGHZ", 0.5181),  # 9
    ("4x5ZJvmZJvJsmJsmsvZmsvZ", 0.5112),  # 10
    ("3x6ZjjmFZFFbjbFZjmbbZ", 0.5250),  # 11
    ("4x5ZnsHZvsnvHvHvnnZHssZ", 0.4900),  # 12
    ("4x4vIGGFGIFGFvIvIvF", 0.4833),  # 13
    ("4x6ZZJFZZvHFJvJFFHvHJZZvHZZ", 0.4820),  # 14
    ("4x5ZmHaZaHmHFHaFmFZFmaZ", 0.4908),  # 15
    ("3x6jJsGsGJjsGFjjJFsGJ", 0.4898),  # 16
    ("4x5ZJnFZFHFnHnFHJHZJnJZ", 0.4423),  # 17
    ("4x6ZZvGZZZGFmcZFFGcmGcvvFcv", 0.4666),  # 18
    ("3x6BjFFGGFGBcBjGFcjjB", 0.3816),  # 19
    ("4x5FjsvjjsjcFFvsFcvvccs", 0.4335),  # 20
    ("3x6vEsJjsEvJJsjJjEjsE", 0.3167),  # 21
    ("4x5HaEsEvasEvHaHvEvasHs", 0.3984),  # 22
    ("4x6ZZjvZZZGIjsZjIGsjGssvIIG", 0.3642),  # 23
    ("4x6ZJFsJZBasFBaaBJaFsZJBsFZ", 0.3433),  # 24
    ("4x5mmsJHHaZHJsaZmaHssam", 0.3167),  # 25
    ("4x6FFZZIsFEImEmsEFEmIssZZIm", 0.4030),  # 26
    ("4x5jjasuHsZusHsZHjuaujH", 0.4283),  # 27
    ("5x5ZvsBZFsvHBHFZsHsHBvvZBFFZ", 0.3851),  # 28
    ("4x5njZjsGnEssjEsnEEjZGn", 0.4054),  # 29
    ("5x5bsZHJsbGbGmJZsmJmsmJGHZGb", 0.3810),  # 30
    ("4x6jvZZGvIjmIvGmmGvIjIGZZmj", 0.3332),  # 31
    ("5x5IFnIuFjjnsIIZsusnuFjnsjuF", 0.3718),  # 32
    ("5x5ZHbbZjbsHsbjZmHmsHjmZmsjZ", 0.3583),  # 33
    ("5x6ZmvsaZFmHHaFHaZZvsaHsFmsZvvmFZ", 0.3649),  # 34
    ("5x5jsZFHGHjHFFJZsjGJHJGjFZGJ", 0.3545),  # 35
    ("5x6ZGmEsZcuEmsGcEZZcumuGsucZEsGmZ", 0.2971),  # 36
    ("5x5GsEmvjvmEjjGZsGsjvEEmGmsv", 0.2939),  # 37
    ("4x7IFFZsFmFHGmjmIsGHGIjIGmjZjss", 0.2961),  # 38
    ("4x7cBcZJuJsJjGuGuJsGBjcBGucZsBs", 0.2875),  # 39
    ("5x6HcJcFuJHmcuFJZcmZsuuFHsJsFmmHs", 0.2828),  # 40, sampled
    ("4x7bvBZsbBsvnHBvjjbjBHjvnHsZbHs", 0.2273),  # 41
    ("5x6EGumuHcHEcJuEmZZuJGcHGmGJmJHcE", 0.2128),  # 42
    ("5x7ZZmmFZZJJBBcGcHFHZGcmGFBFBmcZZGJJZZ", 0.3201),  # 43
    ("5x7sGZZZcEFEFnuscGFEZcsEFGcGnsunuZZZnu", 0.3307),  # 44, sampled
    ("6x7ZvIZFbZBFjHHjbBHbZBIFZbHIjBZZZIFvZZZZZjZZZ", 0.2689),  # 45
    ("5x7ZGajFBZInjaFFunjnZIIunBGFBajZGBGIaZ", 0.2978),  # 46, sampled
    ("5x7FGZZZbbbEvsHFGEbFZvFHsGsEEHvvsZZZHG", 0.2632),  # 47, sampled
    ("6x7ZZujFZZZubujFZJJubGHsHFGsHGJZFGssJZZZjjHZZ", 0.2275),  # 48, sampled
    ("5x7ZaFEvmZEHHjEajvmsZaEHmFavjFjZHmsFvZ", 0.2667),  # 49
    ("5x7sFuBGIbBuFHFusIZGZbZHBIbsGsBHFHGbuI", 0.2585),  # 50
    ("6x7ZZFIIZZZFjsGHZIBsBHsBGBGvjFGZIsFHvZZZjHjZZ", 0.2126),  # 51
    ("6x6ZGaajZvjFmGmvFjvHjGHsHaGHsmavmZFssFZ", 0.2130),  # 52, sampled
    ("5x7EjjJmcFmmHmJFcsZFZEZsHcFjHHjscJJsEE", 0.2552),  # 53, sampled
    ("6x6BFHIuGHBFaGujHZZjIuIZZBauaIGGHaFBjjF", 0.2455),  # 54, sampled
    ("6x6ZFsHEZnEHjFHJnjHsGGJsFEnnGGjsJZFjJEZ", 0.2035),  # 55, sampled
    ("6x6jFZZamImjImasGGBjGsmFjsIBBFaIsFaZZGB", 0.2240),  # 56, sampled
    ("6x6IsvmcFHscsFcHIZZHGImZZGHmGvcIvsGFmFv", 0.2055),  # 57, sampled
    ("6x6jBBGsBsZvsZGvmGIFvFBIGmjIZjFZsmmIFvj", 0.1842),  # 58, sampled
    ("6x6HHZZmsGFbGsmbssIjbFHGjIbFIjImHFjZZmG", 0.1840),  # 59, sampled
    ("6x7ZbFGHHZjmuIHuImjGZBIFGIFZbuFHBmmBjGZubBbjZ", 0.1537),  # 60, sampled
    ("down-4x4amJmaFamJJmFFJFa", 0.2696),  # 61
    ("up-4x5IFjIvmjmvImIFjmvZjZv", 0.2482),  # 62
    ("left-4x4BmmFjBFmFjBjmBjF", 0.2339),  # 63
    ("right-4x5mmsmsZHssHZHHjBBmBBj", 0.1948),  # 64
    ("down-4x5ZcHjZjHGIGccjGGHcIjH", 0.2455),  # 65
    ("up-4x6GjjnHGvvjHnGjGvnvHZZnHZZ", 0.2439),  # 66
    ("left-4x5EbvjZbEjIbvEIbEIIjjZ", 0.2520),  # 67
    ("right-4x6ZZFHHvJjJvHFFHFjJvZZjjvJ", 0.2455),  # 68
    ("down-4x5vZHZIIGHvIHGvBGvIHGB", 0.2235),  # 69
    ("up-4x6FumHHFHmuFssmFussHZZumZZ", 0.1959),  # 70
    ("left-4x5GjaHmHjaGZjmamZmHajH", 0.1974),  # 71
    ("right-4x6GFHvGFZZGJvHZZFvHJFHJGJv", 0.1768),  # 72
    ("down-4x6jZZZZHFjZZGHGGFEHjFFjHEG", 0.1933),  # 73
    ("up-4x6InscIFsuIsuFFncIFusZnnZu", 0.1666),  # 74
    ("left-4x5aajuuHauGZGuHjZGjGja", 0.1575),  # 75
    ("right-4x6ZGssjcGvcGjcBGvBsvZBBcvs", 0.1754),  # 76
    ("down-4x6nZjjZsnsGjcsncnFcFFGcjsF", 0.1668),  # 77
    ("up-4x6jEjGuFjGFEGuEFmuEuZFGmjZ", 0.1500),  # 78
    ("left-4x6njBBZZjnInHjHBIIHjBIHnZZ", 0.1391),  # 79
    ("right-4x6ZGsuuucGFGcEcscEGEZEussF", 0.1167),  # 80
    ("rows-apart-4x6EnEnIFHFIsHssnEHIFIEnsHF", 0.1662),  # 81
    ("rows-together-4x6JJjmZZHjJFHmjHFJmHZZmFFj", 0.1683),  # 82
    ("cols-apart-4x5FmuJJFuZmEuJZFmJuEmF", 0.1878),  # 83
    ("cols-together-4x6IHEmZZEGmHGGmHGEImZZIIHE", 0.1942),  # 84
    ("rows-shear-4x6vvHEvZEHEEHJGsssJJZHvJsG", 0.1905),  # 85
    ("cols-shear-4x6GEFaHZGFEGsHsEHsaHZEaaGs", 0.1492),  # 86
    ("outwards-5x5jHHvBGGjHjIHZvBvBIGIBvjIG", 0.1523),  # 87
    ("inwards-4x6HFBvBZHHsvFcBvFcBsZFvsHs", 0.1281),  # 88
    ("rows-apart-4x5GFEHuFFZuHGEZGEHFHEG", 0.1421),  # 89
    ("rows-together-4x6vvjGsbHjvsGHGbsvHjGjbbsH", 0.1478),  # 90
    ("cols-apart-4x6JnnauGauJuFnGJFanFJGGFau", 0.1555),  # 91
    ("cols-together-4x6BBmBGaGIaImFGaGFImaFFIBm", 0.1248),  # 92
    ("rows-shear-4x6juubbFssnnFuFjbjsnbujFns", 0.1358),  # 93
    ("cols-shear-4x5ajmBZjajmamjuBBZmBua", 0.1176),  # 94
    ("outwards-4x6uGFmJBGumJFBmBGFJuBmJGFu", 0.1026),  # 95
    ("inwards-5x6ZvccmZJvEvcmscvsJHJmsJEHZsmHHZ", 0.1200),  # 96
    ("rows-apart-5x6mGHcEEjmjEvvjHZZGcmcvmHGEvcjGH", 0.1168),  # 97
    ("rows-together-5x6ZjaHFZjEGvjEGGEjHvvEFFvGZaaFaZ", 0.0972),  # 98
    ("cols-apart-4x7uGuZbmIuIbGIbBmHHBmGHbImZuHG", 0.0842),  # 99
    ("cols-together-5x6ZsbunZJujsbEbnjJsEJbEjusZjJEuZ", 0.0751),  # 100
    ("5x5jJFGmFjmGFJGZJbGJbmjbbmjF", 0.0883),  # 101
    ("down-6x6ZZjGZZbmbvmEvGvJbFFjmjEbJGJEJFGmFvEj", 0.0637),  # 102
    ("5x5snbGIIbGnjbnZIGsIjsjGnsjb", 0.0670),  # 103
    ("inwards-6x6ZFHusZGHFjsIjnnsunIGsFjIunuHGjZGIHFZ", 0.0595),  # 104
    ("cols-apart-5x5jJvsaJHJasHjZvHssajvHaJvj", 0.0783),  # 105
    ("5x6mbZZsGGsEvEmEFsFbvFbmGFmvsGEbv", 0.0731),  # 106
    ("outwards-5x6ssGGauBjHBHsujuaBaGHGumjHaBsjm", 0.0585),  # 107
    ("left-5x6jsGHGaFnFnsujGHjsuFunuFsjaHGnH", 0.0684),  # 108
    ("5x6EmsjjJHsmHGJEGZZjHGHEJmGssJEmj", 0.0670),  # 109
    ("rows-together-6x6ZsjHaZjuJFusajHanFnsnFJJaFHsHuZnujJZ", 0.0511),  # 110
    ("5x6jsZZHGEFvHsFFEjGvEjvsHGvjGHsEF", 0.0558),  # 111
    ("down-6x6vnFGBaanaFvGssGjBHaBvHFnsjnGBjFjvHHs", 0.0558),  # 112, sampled
    ("5x6nHJGjFHJHsFGnjsHvnvGvGjJJjsnvs", 0.0481),  # 113
    ("inwards-6x6ZZEGZZuusIIssuIjmGHmGGIEHjjusHHEjmEm", 0.0450),  # 114, sampled
    ("cols-apart-5x6nEbuGGnEnIsuuGbjbEGusnEbsIIsjI", 0.0454),  # 115
    ("6x6ZZcnZZjvHJHnnGvjvGGncHjJHFjGFJFFJccv", 0.0415),  # 116
    ("outwards-5x6BvHGmjvHBGjmGcHscBssvBcvcGjjsH", 0.0347),  # 117
    ("left-5x6JnFHGnJsFEGFEJuEunusGHEHFJHuGn", 0.0374),  # 118
    ("6x6ZHcGFZEsEHGjjuFjFHHscGEujFucsGZuEscZ", 0.0398),  # 119
    ("rows-together-6x6jHnanGJBFsBHJGjjHGFnJHasGJjFBsBanFas", 0.0287),  # 120
)
