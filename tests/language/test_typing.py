"""A pupil types maths as it is written in their own language."""

import subprocess
import sys
from unittest import mock

import pytest

import tsq_widgets as tsq
from tests.language.false_language import english_in
from tsq_widgets.activities.core.answer_box import AnswerBox
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.typed_answers import as_meant, typing_in
from tsq_widgets.language.languages import ENGLISH, Language, reading
from tsq_widgets.language.sentences import Sentence, say, shown
from tsq_widgets.maths.checking import in_a_language
from tsq_widgets.maths.reading.common_form import common_form
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.typed_lines import read_questions
from tsq_widgets.storage.errors import SettingError

# These have no sentences, so that no test here depends on a translation.
LANGUAGES = {
    "en": ENGLISH,
    "es": Language("es", False, ",", "\u202f", "×", ":"),
    "fr": Language("fr", False, ",", "\u202f"),
    "uk": Language("uk", False, ",", "\u202f", "·", ":"),
    "ar": Language("ar", True),
}


@pytest.fixture
def _shipped():
    with mock.patch.multiple(in_a_language, languages=LANGUAGES.keys, language_of=LANGUAGES.get):
        yield


shipped = pytest.mark.usefixtures("_shipped")


def words(text):
    return ["" if each == "_" else each for each in text.split()]


def spanish(number):
    small = words(
        "_ uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis "
        "diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco "
        "veintiséis veintisiete veintiocho veintinueve"
    )
    tens = words("_ _ _ treinta cuarenta cincuenta sesenta setenta ochenta noventa")
    hundreds = words(
        "_ ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos "
        "novecientos"
    )
    many, rest = number // 1000, number % 100
    last = small[rest] if rest < 30 else " y ".join(filter(None, [tens[rest // 10], small[rest % 10]]))
    hundred = "cien" if number % 1000 == 100 else hundreds[number // 100 % 10]
    return " ".join(filter(None, [small[many] * (many > 1), "mil" * bool(many), hundred, last])) or "cero"


def french(number):
    small = words(
        "_ un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize "
        "dix-sept dix-huit dix-neuf"
    )
    tens = words("_ _ vingt trente quarante cinquante soixante _ quatre-vingt")
    many, hundred, rest = number // 1000, number // 100 % 10, number % 100
    ten = rest // 10 - (rest // 10 in (1, 7, 9))
    gap = " et " if rest % 10 == 1 and 20 < rest < 80 else "-"
    last = gap.join(filter(None, [tens[ten], small[rest - 10 * ten]])) + "s" * (rest == 80)
    cent = ("cent" + "s" * (hundred > 1 and not rest)) * bool(hundred)
    parts = [small[many] * (many > 1), "mille" * bool(many), small[hundred] * (hundred > 1), cent, last]
    return ("-" if number % 3 else " ").join(filter(None, parts)) or "zéro"


def ukrainian(number):
    small = words(
        "_ один два три чотири п'ять шість сім вісім дев’ять десять одинадцять дванадцять тринадцять "
        "чотирнадцять пʼятнадцять шістнадцять сімнадцять вісімнадцять дев`ятнадцять"
    )
    tens = words("_ _ двадцять тридцять сорок п’ятдесят шістдесят сімдесят вісімдесят девяносто")
    hundreds = words("_ сто двісті триста чотириста п'ятсот шістсот сімсот вісімсот дев'ятсот")
    many, rest = number // 1000, number % 100
    thousands = ["", "тисяча", "дві тисячі"][many] if many < 3 else f"{small[many]} тисяч{'і' * (many < 5)}"
    last = [small[rest]] if rest < 20 else [tens[rest // 10], small[rest % 10]]
    return " ".join(filter(None, [thousands, hundreds[number // 100 % 10], *last])) or "нуль"


def arabic(number):
    stems = words("_ _ عشر ثلاث أربع خمس ست سبع ثمان تسع")
    small = words("_ واحد اثنان ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة عشرة")
    many, hundred, rest = number // 1000, number // 100 % 10, number % 100
    thousands = ["", "ألف", "ألفان"][many] if many < 3 else f"{small[many]} آلاف"
    hundreds = ["", "مئة", "مائتان"][hundred] if hundred < 3 else stems[hundred] + "مائة"
    if rest < 20:
        last = [small[rest] if rest < 11 else {11: "أحد", 12: "اثنا"}.get(rest, small[rest - 10]) + " عشر"]
    else:
        last = [small[rest % 10], stems[rest // 10] + ("ون" if number % 3 else "ين")]
    return (" و" if number % 7 else " و ").join(filter(None, [thousands, hundreds, *last])) or "صفر"


@pytest.mark.parametrize("step", [23, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("code", "spelt"), {"es": spanish, "fr": french, "uk": ukrainian, "ar": arabic}.items()
)
def test_every_number_in_words_is_read(code, spelt, step):
    for number in {*range(130), *range(0, 10_000, step)}:
        assert common_form(spelt(number), [LANGUAGES[code]]) == str(number), spelt(number)


SUMS = {
    "7 × 8": {
        "es": "7 por 8|Siete multiplicado por ocho|7 · 8|siete veces ocho|seven times eight",
        "fr": "sept fois huit|7 multiplie par 8",
        "uk": "сім помножити на вісім|7 · 8|Сім разів по вісім",
        "ar": "٧ × ٨|سبعه في ثمانيه|سَبْعَةٌ ضرب ثمـانيةٍ|\u2066۷ × ۸\u2069",
    },
    "56 ÷ 8 = 7": {
        "es": "cincuenta y seis entre ocho es igual a siete|56 : 8 son 7",
        "fr": "cinquante six divisé par huit est égal à sept|56 ÷ 8 ça fait 7",
        "uk": "п’ятдесят шість поділити на вісім дорівнює сім|56 : 8 = 7",
        "ar": "ستة وخمسون على ثمانية يساوي سبعة",
    },
    "√49 + 3²": {
        "es": "la raiz cuadrada de cuarenta y nueve mas tres al cuadrado",
        "fr": "racine carrée de quarante-neuf plus trois au carré",
        "uk": "корінь з сорока дев'яти плюс три у квадраті",
        "ar": "الجذر التربيعي لتسعة وأربعين زائد ثلاثة تربيع|جذر لـ٤٩ + ٣ تربيع",
    },
    "2 + 2 = 4; 4 - 1 = 5": {
        "es": "dos más dos son cuatro y luego cuatro menos uno son cinco",
        "fr": "2 + 2 font 4 puis 4 moins 1 égale 5",
        "uk": "2 + 2 буде 4 потім 4 відняти 1 буде 5",
        "ar": "٢ + ٢ = ٤؛ ٤ ناقص ١ = ٥",
    },
    "9 ÷ 2 = 4.5": {"es": "9 : 2 = 4,5|9 entre 2 es cuatro coma cinco", "ar": "٩ ÷ ٢ = ٤٫٥"},
    "97 - 80": {
        "fr": "nonante-sept moins huitante|ninety seven - quatre-vingts|quatre vingt dix sept - octante"
    },
}


@shipped
@pytest.mark.parametrize("english", SUMS)
@pytest.mark.parametrize("dice", [None, [7, 8, 56, 2, 2, 1, 9]])
def test_the_same_answer_is_stored_alike_in_every_language(english, dice):
    def stored(verdict):
        fields = "text status reason mistake value dice_used target missed_fact notes span"
        return [getattr(verdict, each) for each in fields.split()]

    for code, answers in SUMS[english].items():
        for typed in answers.split("|"):
            verdict = tsq.check(typed, dice, 54, language=code)
            assert stored(verdict) == stored(tsq.check(verdict.text, dice, 54))
            if "times" not in typed:
                assert stored(verdict) == stored(tsq.check(english, dice, 54)), typed


@shipped
@pytest.mark.parametrize(
    ("asked", "code", "right", "wrong"),
    [
        ({"text": "12.5 × 100"}, "es", "1.250|1,250|1 250|1\u202f250|mil doscientos cincuenta", "125|12,5"),
        ({"text": "1,125 ÷ 1,000"}, "fr", "1,125|1.125|1,\u2060125|un virgule un deux cinq", "1125|1 125"),
        ({"text": "2501 ÷ 2"}, "es", "1.250,5|1,250.5|1 250,5|1250'5", "12505"),
        ({"text": "5 ÷ 2"}, "es", "2,5|dos y medio|la respuesta es 2,5|2 y sobra 1|cinco medios", "25"),
        (
            {"text": "5 ÷ 2"},
            "uk",
            "два з половиною|2 (ост. 1)|дві цілих п'ять десятих|2 коробки, остача 1",
            "25",
        ),
        ({"text": "5 ÷ 2"}, "ar", "٢٫٥|٢،٥|اثنان ونصف|٢ والباقي ١|اثنان فاصلة خمسة", "٢٥"),
        ({"text": "5 ÷ 2"}, "fr", "deux et demi|2 reste 1|c’est 2,5", "25"),
        ({"text": "50 × 100"}, "uk", "5 тисяч|5000 хлопців|Відповідь: 5 000", "5|п'ять хлопців"),
        ({"text": "50 × 100"}, "ar", "٥٬٠٠٠|الجواب هو خمسة آلاف", "٥"),
        ({"text": "4 cm x 5 cm"}, "uk", "20 см²|20 кв. см|20 квадратних сантиметрів", "21 кв. см"),
        ({"text": "4 cm x 5 cm"}, "ar", "20 سم²|20 سم مربع", "21 سم مربع"),
        ({"text": "4 cm x 5 cm"}, "fr", "20 cm2|20 centimètres carrés", "21 centimètres carrés"),
        ({"text": "4 cm x 5 cm"}, "es", "20 cm²|20 centímetros cuadrados", "21 centímetros cuadrados"),
        ({"text": "2 m + 50 cm"}, "uk", "250 см|2 м 50 см|2,5 метра", "25 м"),
        ({"text": "20c + 30c"}, "fr", "50 cents|cinquante centimes", "1 cent"),
        ({"text": "10% + 15%"}, "es", "25 por ciento", "20 por ciento"),
        ({"text": "? × 2 = 5"}, "en", "2,5|2,5 x 2 = 5", "25"),
        ({"square": (4, 2)}, "fr", "4,2|(4 ; 2)|(4, 2)", "2,4"),
        ({"pairs": "? + ? = 10"}, "es", "3,7|tres y siete|2,5; 7,5|(2,5; 7,5)|2,5 y 7,5", "3,6|2,5; 7"),
        ({"pairs": "? + ? = 10", "how_many": 2}, "fr", "3,7; 2,8|3; 7; 2,5; 7,5|−2,12; 0,10", "3,7; 2,9"),
        ({"pairs": "x + y = 10"}, "uk", "x=3,y=7|x=2,5; y=7,5|x=2,5,y=7,5", "x=3,y=6"),
        ({"pairs": "x + y = 10"}, "es", "x = 3 y y = 7|x=3 y=7|y = 7 y x = 3", "x = 3, y = 6"),
        ({"simplify": "y + y + 2"}, "es", "2y + 2|2 y + 2|dos y más dos", "2 y"),
        ({"simplify": "ad + ad"}, "es", "2da", "da"),
        (
            {"solve": "2a = 5"},
            "fr",
            "a = 2,5|a est égal à deux virgule cinq|2a égale 5 donc a égale 2,5",
            "a = 25",
        ),
        ({"solve": "2x = 8"}, "uk", "х = 4|2х = 8; Х дорівнює чотири", "х = 3"),
        ({"text": "Is it?", "choices": ["Yes", "No"], "answer": "Yes"}, "es", "Sí|si|yes", "no"),
        ({"text": "Is it?", "choices": ["True", "False"], "answer": "True"}, "ar", "صح|صَحيح", "خطا"),
        ({"text": "Which?", "choices": ["Dos", "2"], "answer": "Dos"}, "es", "Dos|dos", "2"),
        ({"text": "Which?", "choices": ["1.250", "1,250"], "answer": "1.250"}, "fr", "1,\u2060250", "1 250"),
        ({"text": "Which?", "choices": ["6 ÷ 2", "6 × 2"], "answer": "6 ÷ 2"}, "uk", "6 : 2|6:2", "6 · 2"),
    ],
)
def test_a_question_takes_each_way_of_writing_and_is_marked_again_with_no_language(asked, code, right, wrong):
    question = Question(**asked)
    for answers, status in ((right, "hit"), (wrong, "miss")):
        for typed in answers.split("|"):
            again = question.check(question.meaning_of(typed, [LANGUAGES[code]]))
            assert (question.check(typed, language=code).status, again.status) == (status, status), typed


@shipped
@pytest.mark.parametrize("code", LANGUAGES)
def test_a_decimal_comma_is_never_dropped(code):
    kinds = [
        {"text": "5 × 5"},
        {"solve": "x = 25"},
        {"simplify": "20 + 5"},
        {"dice": [2, 5, 5], "target": 25},
    ]
    kinds += [{"sequence": [10, 15, 20]}, {"text": "5 × 5", "choices": [25, 30]}, {"pairs": "? + ? = 26"}]
    for typed in ("2,5", "2,5; 1", "5×5=2,5", "x=2,5", "٢،٥", "٢٬٥"):
        assert not tsq.check(typed, target=25, language=code)
        assert not any(Question(**each).check(typed, language=code) for each in kinds), typed


@shipped
@pytest.mark.parametrize("code", ["es", "fr", "uk", "ar"])
def test_dice_are_not_joined_or_multiplied_by_a_comma_and_steps_may_be_parted_by_one(code):
    assert not any(tsq.check("2,5", [2, 5], target, language=code) for target in (7, 10, 25))
    assert not tsq.check("2,5 × 4", [2, 5, 4], 10, language=code)
    for dice in (None, [2, 2, 6]):
        assert tsq.check("2+2=4,4+6=10", dice, 10, language=code)
    assert tsq.check("5:2=2,5·4=10", [5, 2, 4], 10, language=code)
    assert tsq.evaluate("2,5 · 4", language=code) == tsq.evaluate("2+2=4,4+6", language=code) == 10


@shipped
def test_a_number_that_is_wrong_either_way_is_read_in_the_language_s_own():
    found = {code: Question("How many?", answer=12).check("1,250", language=code).value for code in LANGUAGES}
    assert {code for code, value in found.items() if value == 1250} == {"en", "ar"}
    assert tsq.evaluate("1.250", language="es") == 1250


@shipped
@pytest.mark.parametrize(
    ("code", "word"), [("es", "Plátano"), ("fr", "élève"), ("uk", "хом’як"), ("ar", "تُفَّاحة")]
)
def test_an_unknown_word_is_quoted_as_it_was_typed(code, word):
    verdict = tsq.check(f"3 + {word} + 4", language=code)
    assert verdict.text[slice(*verdict.span)] == word
    assert word in verdict.message


def test_a_verdict_is_plain_text_in_the_language_that_was_asked_for(false):
    verdict = tsq.check("٧ × ٨", [7, 8], 56, language=false.code)
    assert verdict
    assert not english_in(verdict.message)
    miss = tsq.check("7 × 8 = 54", target=54, language=false.code)
    assert f"{miss.headline} {miss.more}" == miss.message
    told = [miss.message, miss.more, miss.reading, miss.picture.svg, *miss.steps, *miss.picture.facts]
    assert {*map(type, told)} == {str}
    for refused in (tsq.check, tsq.evaluate, Question("7 × 8").check):
        with pytest.raises(SettingError, match="language must be one of"):
            refused("56", language="xx")
    with reading(LANGUAGES["es"]):
        assert tsq.check("7 por 8").status == "unreadable"


def test_a_choice_is_known_as_it_was_shown_even_while_the_class_s_language_is_read(false):
    yes, no = say("Yes"), say("No")
    question = Question(say("What is the missing number?"), choices=[yes, no], answer=yes)
    assert all(isinstance(each, Sentence) for each in (question.settings.text, *question.settings.choices))
    assert question == Question("What is the missing number?", choices=["Yes", "No"], answer="Yes")
    with reading(false):
        assert as_meant(shown(no), question) == "No"
    with typing_in(false):
        assert as_meant(shown(yes, false), question) == "Yes"


def test_a_preview_reads_the_pupil_s_own_language():
    with typing_in(LANGUAGES["uk"]), reading(LANGUAGES["fr"]):
        previewed = AnswerBox(Desk.unrecorded()).preview("сім fois 8", (7, 8), DEFAULT_RULES)
    assert (previewed.value, previewed.dice_used) == ("56", (7, 8))


def test_english_loads_no_other_language():
    code = "import sys, tsq_widgets as t; t.check('7x8'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not [each for each in LANGUAGES if f"vocabularies.{each}" in loaded]


@pytest.mark.parametrize(
    ("line", "text", "answer"),
    [
        ("٧ × ٨", "What is 7 × 8?", "56"),
        ("7 · 8", "What is 7 × 8?", "56"),
        ("56 : 8", "What is 56 ÷ 8?", "7"),
        ("٣، ٥، ٧، …", None, "9"),
        ("كم رجلاً للعنكبوت؟ ٨", "كم رجلاً للعنكبوت؟", "8"),
        ("Ana tiene 3 lápices y compra 4 más. ¿Cuántos tiene? 3 + 4", None, "7"),
        ("Combien de pattes a l’araignée ? 8", "Combien de pattes a l’araignée ?", "8"),
        ("Скільки ніг у п’яти павуків? 40 ніг", "Скільки ніг у п’яти павуків?", "40"),
        ("¿Cuánto es la mitad de 5? 2,5", "¿Cuánto es la mitad de 5?", "2.5"),
    ],
)
def test_a_teacher_s_question_may_be_in_any_language(line, text, answer):
    [question] = read_questions(line)
    assert (question.text, question.answer) == (text or question.text, answer)


@pytest.mark.parametrize("line", ["1,5, 2,5, 3,5, …", "1,250 + 2,5", "¿Cuánto pesa? 1,250", "Solve 2,5x = 5"])
def test_a_teacher_s_decimal_comma_is_refused_where_it_could_be_misread(line):
    with pytest.raises(SettingError):
        read_questions(line)
