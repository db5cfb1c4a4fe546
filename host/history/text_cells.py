"""Text in a CSV file that stays text, whichever separator the reader's spreadsheet splits on.

Quotes alone do not stop a spreadsheet from interpreting a cell. An apostrophe at its start does.
"""

import regex

# A spreadsheet reads these in its own language: here English, German, French, Spanish, Italian,
# Portuguese, Dutch, Swedish, Danish, Norwegian, Finnish, Polish, Czech, Turkish and Russian.
_MONTHS = """
january february march april may june july august september october november december
jänner februar märz mrz mai juni juli oktober dezember
janvier février mars avril juin juillet août septembre octobre novembre décembre
enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
januari februari maart mrt mei augustus maj augusti marts desember
tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta
lokakuuta marraskuuta joulukuuta
styczeń luty marzec kwiecień czerwiec lipiec sierpień wrzesień październik listopad grudzień
leden únor březen duben květen červenec srpen září říjen prosinec
ocak şubat nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
"""
_TRUTHS = """
true false wahr falsch vrai faux verdadero falso vero verdadeiro waar onwaar sant falskt sand falsk
sann usann tosi epätosi prawda fałsz pravda nepravda doğru yanlış истина ложь
"""
_WORD = regex.compile(r"\p{L}{3,}")
_DIGIT = regex.compile(r"\d")
# A formula, a number and most dates begin with something other than a letter or an emoji. The rest
# are money, as in `CHF 5`, and East Asian dates and times, as in `R5.1.1` and `令和5年`.
_INTERPRETED = regex.compile(
    r"[^\p{L}\p{So}]|$|(\p{Lu}{1,3}|(?i:kr|fr|rs|rp|zł|kč))\W*\d[\W\d]*$|.*\d[年月時时:]"
)
_BEFORE_THE_TEXT = regex.compile(r'^[\s"]+')


def text_cell(text: str, separator: str) -> str:
    """A program that splits on another separator sees no quotes, and begins a cell after each."""
    first, *rest = regex.split("(?<=[{}])".format(",;\t\r\n".replace(separator, "")), text)
    marked = _mark(text) or _mark(first.rstrip(",;\t\r\n"))
    cell = marked + first + "".join(_mark(_bare(part)) + part for part in rest)
    return '"{}"'.format(cell.replace('"', '""'))


def _bare(part: str) -> str:
    return _BEFORE_THE_TEXT.sub("", part).rstrip(",;")


def _mark(text: str) -> str:
    lower = text.lower()
    is_date = _DIGIT.search(text) and any(
        month.startswith(word) for word in _WORD.findall(lower) for month in _MONTHS.split()
    )
    return "'" if is_date or lower.strip() in _TRUTHS.split() or _INTERPRETED.match(text) else ""
