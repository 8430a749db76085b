"""Made by `python -m builder.puzzles`. Frozen: saved progress names a puzzle by its number."""

# Each board's code, and the chance that random play wins it.
GRADED = (
    ("2x3jjHssH", 1.0000),  # 1
    ("2x4jHsZZjHs", 1.0000),  # 2
    ("2x5jZHZsHZsZj", 1.0000),  # 3
    ("2x4HjHjsIsI", 1.0000),  # 4
    ("2x3jjHjHj", 0.6667),  # 5
    ("down-4x4ZsHZZGIZZHsZIGjj", 1.0000),  # 6
    ("3x4cmGcmGmGccGm", 0.5778),  # 7
    ("3x4JjFJjFjFFjJJ", 0.5778),  # 8
    ("3x6ZGGFjZjFsGjFZsFjGZ", 0.4398),  # 9
    ("3x6ZJsmJZmsJsvmZJmvsZ", 0.5642),  # 10
    ("4x4FbjmbmbFjbFmmjjF", 0.5105),  # 11
    ("4x4svvHvHnssHsnnnHv", 0.5095),  # 12
    ("4x5ZIGIZvGIFGGvFIvZFFvZ", 0.4762),  # 13
    ("4x5ZJFFZJHvHvJvHFvZJFHZ", 0.4647),  # 14
    ("4x6ZZFaZZHmaFamHamHFFZZHmZZ", 0.4521),  # 15
    ("3x6sGunujGsnujujjsnns", 0.3912),  # 16
    ("3x6bHJFnnHJHnFnHbJFFJ", 0.4260),  # 17
    ("3x6GGcvGccFFcmFvvGvFm", 0.4252),  # 18
    ("4x6ZZBFZZZcHnnZncFcHFHncFHB", 0.4243),  # 19
    ("4x6ZZvjZZZFsssZvjFcvFsvcFjj", 0.4050),  # 20
    ("4x5JJjvEJsvjsEjEJsvjvsE", 0.4304),  # 21
    ("4x5HaEsEvasEvHaHvEvasHs", 0.3984),  # 22
    ("4x6ZsjIGZvjvGIjGGjsvsZIIvsZ", 0.3545),  # 23
    ("4x6ZJFsJZBasFBaaBJaFsZJBsFZ", 0.3433),  # 24
    ("4x5mmsJHHaZHJsaZmaHssam", 0.3167),  # 25
    ("4x5IEsmEFsZFmsEZmmEsIFF", 0.4212),  # 26
    ("4x5juZsjHsajsHjsaHuHZuu", 0.3341),  # 27
    ("4x5HFZssHBvBBsvBHsvHZvF", 0.4079),  # 28
    ("4x6jjZZvHvBvajBBvajaBHHZZHa", 0.3735),  # 29
    ("5x5ZansZvnavvHsZHssHvnHZnaaZ", 0.3566),  # 30
    ("4x6jvZZGvIjmIvGmmGvIjIGZZmj", 0.3332),  # 31
    ("5x5ZjuIZFsIussFZjFIIuFsZujjZ", 0.2815),  # 32
    ("5x5ZHbbZjbsHsbjZmHmsHjmZmsjZ", 0.3583),  # 33
    ("5x5amZHvFsavHHsZFvFHvasmFZsa", 0.3633),  # 34
    ("5x5GJHFsGJsjGsGZjFHFHJjsHFjJ", 0.2620),  # 35
    ("5x5GuGsccuEcEmmZsuucGmsEsmGE", 0.3516),  # 36
    ("5x6ZmGGEZmjsjvEjvZZEvvjmGssZEGmsZ", 0.3029),  # 37
    ("5x6ZFmjsZIGjmssGIZZGFjFGFmmZjIIsZ", 0.3314),  # 38
    ("4x7sssZGvJjFbvJvGFjGbGJjJvjZsFF", 0.2548),  # 39
    ("5x6HcJcFuJHmcuFJZcmZsuuFHsJsFmmHs", 0.2828),  # 40, sampled
    ("5x6jvsBbbnsvsHHvZHsZbBjBjnnvnbHBj", 0.2320),  # 41, sampled
    ("5x6EGumuHcHEcJuEmZZuJGcHGmGJmJHcE", 0.2128),  # 42
    ("5x7ZZmmFZZJJBBcGcHFHZGcmGFBFBmcZZGJJZZ", 0.3201),  # 43
    ("5x7ZZGnEZZcEncFFuunGZucGucsEFGnZZEFsZZ", 0.2950),  # 44
    ("6x7ZvIZFbZBFjHHjbBHbZBIFZbHIjBZZZIFvZZZZZjZZZ", 0.2689),  # 45
    ("5x7ajZZZBjGGBGnBananZjFIFFjanIFIIZZZBG", 0.2655),  # 46, sampled
    ("5x7FGZZZbbbEvsHFGEbFZvFHsGsEEHvvsZZZHG", 0.2632),  # 47, sampled
    ("5x7ZGGvvFZjnBvFvBnjHZjbBFHGbjnnZGHHFBZ", 0.2777),  # 48, sampled
    ("5x7ZaFEvmZEHHjEajvmsZaEHmFavjFjZHmsFvZ", 0.2667),  # 49
    ("5x7ZFGIIuZsFsHHbuGbuZHbGIubIBsFZHFGsBZ", 0.2828),  # 50, sampled
    ("6x7ZZFIIZZZFjsGHZIBsBHsBGBGvjFGZIsFHvZZZjHjZZ", 0.2126),  # 51
    ("5x7HsFmHavvsmFHGjFZHZaZjjGasGvvFmsamGj", 0.2390),  # 52, sampled
    ("5x7EjjJmcFmmHmJFcsZFZEZsHcFjHHjscJJsEE", 0.2552),  # 53, sampled
    ("6x6ZHFajZGGjuFBIHIGHjBuBaIFBFHGjIZuauaZ", 0.2328),  # 54
    ("6x6jsjJnGEHFnGnHEZZnFjJZZsJsjGHFsFJGHEE", 0.2145),  # 55, sampled
    ("6x6sIFsmFIjmGGmamZZFBaIZZjBjsBaGjFBsGaI", 0.2275),  # 56, sampled
    ("6x6GsZZFscmvIHcFIsmHGIFGHIvccmGmvsHZZvF", 0.2057),  # 57, sampled
    ("6x6jBBGsBsZvsZGvmGIFvFBIGmjIZjFZsmmIFvj", 0.1842),  # 58, sampled
    ("6x6mbIHbmsZIFZbHFHIjFjGsjImFZbmZGjHsGGs", 0.2018),  # 59, sampled
    ("6x7ZbFGHHZjmuIHuImjGZBIFGIFZbuFHBmmBjGZubBbjZ", 0.1537),  # 60, sampled
    ("down-4x4amJmaFamJJmFFJFa", 0.2696),  # 61
    ("up-4x4mvIjmIvmjmjIjvIv", 0.2363),  # 62
    ("left-4x4BmmFjBFmFjBjmBjF", 0.2339),  # 63
    ("right-4x4msHBmBHssBmHsBHm", 0.2045),  # 64
    ("down-4x5ZcHjZjHGIGccjGGHcIjH", 0.2455),  # 65
    ("up-4x5HcssHcJnsHcscHnZnJnZ", 0.1921),  # 66
    ("left-4x5EbvjZbEjIbvEIbEIIjjZ", 0.2520),  # 67
    ("right-4x5FJFvvZHHjFZJFvHJHjvJ", 0.2211),  # 68
    ("down-4x5vZHZIIGHvIHGvBGvIHGB", 0.2235),  # 69
    ("up-4x6nsHjnvnHjHsvsHjvsvZZjnZZ", 0.2200),  # 70
    ("left-4x6mGajZZmjGHGmHamjajGHaHZZ", 0.2207),  # 71
    ("right-4x6ZZvJJGvFvJGHFHGHGFZZJFHv", 0.1724),  # 72
    ("down-4x6IZIsZGnsGvGFnFvInsvvIGsn", 0.1562),  # 73
    ("up-4x6IIsHjGEEIsGGEsHEIjsZGHZH", 0.1957),  # 74
    ("left-4x6aHjHuHHaaaZZuGjuZZGuGjGj", 0.1758),  # 75
    ("right-4x6cvcvBGZZBGBcZZsvsscGGBvs", 0.1565),  # 76
    ("down-4x6GZGuZaGHsamHamuumHsGmuHa", 0.1759),  # 77
    ("up-4x6jEEGmjGuFjGEFuGEjuFZFuZm", 0.1548),  # 78
    ("left-4x6jjHnBZuIIIBnBnnjuHjIBHHZ", 0.1611),  # 79
    ("right-4x6ZGsuuucGFGcEcscEGEZEussF", 0.1167),  # 80
    ("rows-apart-4x6EnEnIFHFIsHssnEHIFIEnsHF", 0.1662),  # 81
    ("rows-together-4x5jjmFZmJjHFFjJmFZJmJH", 0.1635),  # 82
    ("cols-apart-4x5FmuJJFuZmEuJZFmJuEmF", 0.1878),  # 83
    ("cols-together-4x5IHmEZImHEEGImGGZEmGI", 0.1816),  # 84
    ("rows-shear-4x6vvHEvZEHEEHJGsssJJZHvJsG", 0.1905),  # 85
    ("cols-shear-4x6usunGZsjjEjunusjnsZEEGnE", 0.1621),  # 86
    ("outwards-4x6mssvvBHjmjmBBvjHsHvBmjHs", 0.1279),  # 87
    ("inwards-4x6ssvFZZBFFBHvBHHsvBZZFvsH", 0.1699),  # 88
    ("rows-apart-4x6FGHEsEGFuHFuHEsGFuEHGuss", 0.1525),  # 89
    ("rows-together-4x6sbsvjZbHGbvssGHjvHZjjvbH", 0.1325),  # 90
    ("cols-apart-5x5JJFnananFuFuZGJuFaJGGaGun", 0.1568),  # 91
    ("cols-together-4x6FmaGIZGaFGBIIGmImaZBFaFm", 0.1135),  # 92
    ("rows-shear-4x6svjmBZvsmsFBBsFmBFZFmjjj", 0.1343),  # 93
    ("cols-shear-4x6FGjHuZGjGnFnjunFuGZjnuFH", 0.1209),  # 94
    ("outwards-4x5sHsjnjHZnjHHZGsnnjsG", 0.1189),  # 95
    ("inwards-4x6JHvsccHJmHHJsscvvmscJvmm", 0.0976),  # 96
    ("rows-apart-4x6FsHjFHsjBsujuBuHFBBujFHs", 0.1188),  # 97
    ("rows-together-4x7HjEZGFFEvFajaEFHvEaGjvGaZvjG", 0.1063),  # 98
    ("cols-apart-4x7cjjZjGHGcnFunGFnujFucnFHZcGu", 0.0978),  # 99
    ("cols-together-5x6ZsbunZJujsbEbnjJsEJbEjusZjJEuZ", 0.0751),  # 100
    ("5x5jJFGmFjmGFJGZJbGJbmjbbmjF", 0.0883),  # 101
    ("down-5x6GmZZGGvmjvbbEjmEjFGFbvEFFEvmbj", 0.0753),  # 102
    ("5x5snbGIIbGnjbnZIGsIjsjGnsjb", 0.0670),  # 103
    ("inwards-5x6ZusjsZFInjHjIHsIFHIjnuuFZuHsFZ", 0.0602),  # 104
    ("cols-apart-5x6jJZZJsjsjmEGGmEjvvmsvJGEvmsGEJ", 0.0598),  # 105
    ("5x6svsmEFmGGsFEvFZZbGEmvEGbbvmFbs", 0.0736),  # 106
    ("outwards-5x6GEFvnHEIGnHFnaaFvIIIHnavHFGGva", 0.0560),  # 107
    ("left-5x6jsGHGaFnFnsujGHjsuFunuFsjaHGnH", 0.0684),  # 108
    ("5x6sGZZHJsJEsJHGJjmGEEHHGmjmEmjsj", 0.0650),  # 109
    ("rows-together-5x6uujasHsJuFJHHFjFnsFHaJjJjasuan", 0.0503),  # 110
    ("5x6GHFGHsmFEvmFHvsGjEvFEjGvjsjHsE", 0.0595),  # 111
    ("down-6x6ZZBsZZBnFsnGajaavjBGnsFnjBGjGvFaFsvv", 0.0513),  # 112
    ("5x7ZjvnGHZJnjHvJGvJGZsFGjnHvFsJZssHjnZ", 0.0421),  # 113
    ("inwards-6x6ZZEGZZuusIIssuIjmGHmGGIEHjjusHHEjmEm", 0.0450),  # 114, sampled
    ("cols-apart-5x6bGEjjFsEmGvjvvEjFvEsmGmbmbsGsb", 0.0530),  # 115
    ("6x6ZvnjJZHjJvGcFHcncjFGnFHncJvHFJZGjvGZ", 0.0439),  # 116
    ("outwards-5x6EJHmEFJHGaHmHGmaEFaFJjGjFamGEJ", 0.0449),  # 117
    ("left-6x6nFuHJGFsnHsJHnEEGbbGEnsHJEFuJsGbubuF", 0.0353),  # 118
    ("6x6jjGcEsGuFEHucmHjscuEjFGFmmcsEFGsHuHm", 0.0370),  # 119
    ("rows-together-6x6jHnanGJBFsBHJGjjHGFnJHasGJjFBsBanFas", 0.0287),  # 120
)
