"""Spanish, of Spain and of the Americas."""

from tsq_widgets.maths.reading.vocabularies.vocabulary import BEFORE_AN_OPERAND, Vocabulary, counted

_UNITS = counted("uno|una|un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve", 1)
_TO = f"a{BEFORE_AN_OPERAND}"
# In algebra, no number follows a letter, so these cannot be the letters y and o.
_BETWEEN = r"(?<=[\d½)] ){}(?= +(?:[-−]?[\d½¼¾⅓⅔]|[a-z] ?=))"

VOCABULARY = Vocabulary(
    numbers={
        "cero": 0,
        **_UNITS,
        **counted("diez, once, doce, trece, catorce, quince", 10),
        **counted("dieci seis|diez y seis, dieci siete|diez y siete, dieci ocho|diez y ocho", 16),
        "dieci nueve|diez y nueve": 19,
        **counted("veinte, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa", 20, 10),
        **{f"veinti {word}": 20 + value for words, value in _UNITS.items() for word in words.split("|")},
        "cien|ciento": 100,
        **{
            f"{start} cientos|{start} cientas": value
            for start, value in {**counted("dos, tres, cuatro", 200, 100), "seis": 600, "ocho": 800}.items()
        },
        "quinientos|quinientas": 500,
        "setecientos|setecientas|siete cientos": 700,
        "novecientos|novecientas|nueve cientos": 900,
        "mil": 1000,
    },
    within_a_number="y",
    signs={
        f"más|sumado (?:con|{_TO})": "+",
        "menos": "-",
        r"por|multiplicado(?: por)?|(?:veces|vez)(?= *[\w(√])|(?:grupos?|filas?) de(?= *\d)": "×",
        "entre|dividido(?: (?:por|entre|en|para))?|(?:partido|repartido)(?: (?:por|entre))?": "÷",
        "sobre": "/",
        "(?:elevado )?al cuadrado": "²",
        "(?:elevado )?al cubo": "³",
        f"elevado(?: a la(?: potencia(?: de)?)?| {_TO})?|a la potencia(?: de)?": "^",
        "(?:el )?cuadrado de": "square of",
        "(?:la )?raíz(?: cuadrada)?(?: de)?": "√",
        f"(?:es |son )?igual(?:es)?(?: que| {_TO})?|es|son|dan?|hacen?": "=",
        "(?:la |mi |el )?(?:respuesta|resultado|solución)(?: es| :)?|creo que (?:es|son)|hay": "=",
        "(?:y )?(?:luego|después|entonces)|así que": ";",
        "(?:y |con )?(?:de |el |un )?(?:resto|residuo)(?: de| es| :| =)?|(?:y )?(?:me )?sobran?": "r",
        "abr[eo] paréntesis": "(",
        "cierr[ao] paréntesis": ")",
        "por ciento(?! *[a-z])": "%",
    },
    after_numbers={
        _BETWEEN.format("y"): "and",
        _BETWEEN.format("o"): "or",
        r"(?<=\d )con(?= \d\d$)|(?<=\d )(?:coma|punto)(?= \d)": ",",
        r"(?<=\d)'(?=\d)": ",",
        "docenas?": "dozen",
        "decenas?": "tens",
        "centenas?|cientos": "hundreds",
        "miles|millar(?:es)?": "thousands",
        "mill[oó]n(?:es)?": "million",
        "céntimos?|centavos?": "cents",
        "dólar(?:es)?": "dollars",
        "milímetros?": "mm",
        "centímetros?": "cm",
        "kilómetros?": "km",
        "metros?": "m",
        "(?<=m )cuadrados?": "²",
        "(?<=m )cúbicos?": "³",
        "kilogramos?": "kg",
        "gramos?": "g",
        "mililitros?": "ml",
        "litros?": "l",
        "segundos?": "sec",
        "minutos?": "min",
        "horas?": "h",
        "días?": "days",
        "semanas?": "weeks",
        "grados?": "°",
    },
    parts={
        **counted("medi[oa]s?|mitad, tercios?, cuartos?, quintos?, sextos?, séptimos?, octavos?", 2),
        **{"novenos?": 9, "décim[oa]s?": 10, "doceavos?": 12, "centésim[oa]s?": 100, "milésim[oa]s?": 1000},
    },
    whole_answers={"sí": "yes", "verdader[oa]|verdad|cierto": "true", "fals[oa]": "false"},
    points_part_thousands=True,
)
