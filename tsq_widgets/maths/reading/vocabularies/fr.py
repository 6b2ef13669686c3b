"""French, with the tens of Belgium and Switzerland."""

from tsq_widgets.maths.reading.vocabularies.vocabulary import BEFORE_AN_OPERAND, Vocabulary, counted

_FROM_TWO = counted("deux, trois, quatre, cinq, six, sept, huit, neuf", 2)
_TO = f"à{BEFORE_AN_OPERAND}"

VOCABULARY = Vocabulary(
    numbers={
        **counted("zéro, un|une", 0),
        **_FROM_TWO,
        **counted("dix, onze, douze, treize, quatorze, quinze, seize, dix sept, dix huit, dix neuf", 10),
        **counted("vingt, trente, quarante, cinquante, soixante, septante", 20, 10),
        **counted("quatre vingt|quatre vingts|huitante|octante, nonante, cent", 80, 10),
        **{f"{word} cent|{word} cents": 100 * value for word, value in _FROM_TWO.items()},
        "mille|milles|mil": 1000,
    },
    within_a_number="et(?=[- ]*(?:un|onze))",
    signs={
        f"plus|ajouté {_TO}": "+",
        "moins": "-",
        r"fois(?= *[\w(√])|multipliée?s?(?: par)?|multiplier par|(?:groupes?|paquets?) de(?= *\d)": "×",
        "divisée?s?(?: par| en)?|diviser par|partagée?s? (?:en|entre|par)": "÷",
        "sur": "/",
        "(?:élevé )?au carré": "²",
        "(?:élevé )?au cube": "³",
        "(?:élevé )?(?:à la )?puissance|exposant": "^",
        "(?:le )?carré de": "square of",
        "(?:la )?racine(?: carrée?)?(?: de)?": "√",
        f"(?:est |sont )?(?:égale?s?|égaux)(?: {_TO})?|égalent|(?:ça |cela )?(?:fait|donne)|font|vaut": "=",
        "(?:la |ma |le )?(?:réponse|résultat|solution)(?: est| :)?|(?:c')?est|il y (?:en )?a": "=",
        "(?:et )?(?:puis|ensuite|après|donc|alors)": ";",
        "(?:et |avec )?(?:il |un |le )?reste(?: de| est| :| =)?": "r",
        "ouvre[rz]? (?:la )?parenthèse": "(",
        "ferme[rz]? (?:la )?parenthèse": ")",
        "pour cents?": "%",
    },
    after_numbers={
        r"(?<=[\d½)] )et": "and",
        r"(?<=[\d½)] )ou": "or",
        r"(?<=\d )virgule(?= \d)": ",",
        "douzaines?": "dozen",
        "dizaines?": "tens",
        "centaines?": "hundreds",
        "milliers?": "thousands",
        "centimes?": "cents",
        "millimètres?": "mm",
        "centimètres?": "cm",
        "kilomètres?": "km",
        "mètres?": "m",
        "(?<=m )carrés?": "²",
        "(?<=m )cubes?": "³",
        "secondes?": "sec",
        "heures?": "h",
        "jours?": "days",
        "semaines?": "weeks",
        "degrés?": "°",
    },
    parts={
        **counted("demie?s?|moitié, tiers, quarts?, cinquièmes?, sixièmes?, septièmes?, huitièmes?", 2),
        **{"neuvièmes?": 9, "dixièmes?": 10, "douzièmes?": 12, "centièmes?": 100, "millièmes?": 1000},
    },
    whole_answers={"oui": "yes", "non": "no", "vraie?": "true", "faux|fausse": "false"},
    twenties=(60, 80),
    has_hyphens=True,
)
