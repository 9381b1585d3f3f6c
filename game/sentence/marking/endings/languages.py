"""How each language's words change, as far as textbooks write that as an ending."""

from game.sentence.marking.endings.changes import Language

FRENCH = Language(
    {
        r"(?<=\bvi)e(?:ux|il)": "eille eil",
        r"(?<=\b[fm])ou": "olle ol",
        r"(?<=\bce)": "t tte",
        r"(?<=\btou)s": "tes",
        r"(?<=\bfr)ais": "aîche",
        r"(?<=\bcop)ain": "ine",
        r"(?<=\bfavori|\brigolo|\bchouchou)": "te",
        r"(?<=\bdou)x": "ce",
        r"(?<=\b(?:fau|rou))x": "sse",
        "(?<=grec)": "que",
        r"(?<=\bchef)": "fe",
        r"(?<=\bs)ec": "èche",
        r"(?<=\bbr)ef": "ève",
        r"(?<=\bmal|\bbén)in": "igne ine",
        r"(?<=ompl|repl|cr|qui|su|préf)et": "ète",
        r"(?<=\b(?:gros|bas|gras|las|épais|métis))": "se",
        r"(?<=[eo]n|paysan)": "ne",
        r"(?<=el|eil|gentil|\bnul)": "le",
        r"(?<=et|\b(?:chat|sot|pâlot|vieillot|boulot|jeunot))": "te",
        "(?<=gu)": "ë",
        "(?<=g)": "ue",
        "eau": "elle el",
        "eaux": "elles",
        "aux": "ales",
        "teur": "teure teuse trice teresse",
        "deur": "deuse drice deresse",
        "eur": "eure euse eresse",
        "er": "ère",
        "x": "se",
        "f": "ve",
        "c": "che que",
        "e": "esse",
        "": "e",
    },
    {
        "(?<=[sxz])": "",
        "(?<=au|eu)(?<!bleu|pneu)": "x",
        "(?<=ou)": "s x",
        "al": "aux als",
        "ail": "ails aux",
        "(?<=e)": "s nt",
        "": "s",
    },
    """
    je tu il elle on nous vous ils elles me te se le la les lui leur eux moi toi soi y en ne ce ça
    un une de du des à au aux et ou que qui mon ton son mes tes ses nos vos ces pas plus très est
    es suis sont sommes êtes ai as a ont avons avez vais vas va vont dans sans sous vers avec pour
    par sur chez ma ta sa notre votre leurs cette cela ceci celui celle ceux mais non oui si ici là
    bien rien trop peu jamais
    """,
    "cet quel quelle tout toute tous mal an ans eau île îles lent vent cent",
    plural_mark=r"(?<![ao]i|gri|assi|pri|qui|(?<!a|ne|or)mi|gro|\bba|gra|clo|tou)s|(?<=vrai|gai)s",
    unsure=r".*/(?:i?ons|i?ez|ai[st]|(?:ai)?ent|ée?s?|[îï].*)",
)
SPANISH = Language(
    {
        r"(?<=\baquel)": "la",
        r"(?<=\b(?:alcald|cond|duqu))e": "esa",
        r"(?<=\b(?:un|buen|mal|primer|tercer))": "a o",
        "(?<=g)ún": "una uno",
        "án": "ana",
        "ín": "ina",
        "ón": "ona",
        "és": "esa",
        "tor": "tora triz",
        "o": "a e",
        "a": "o",
        "e": "a",
        "(?<=[dlrzn])": "a",
    },
    {
        r"(?<=\bj)oven": "óvenes",
        "án": "anes",
        "én": "enes",
        "ín": "ines",
        "ón": "ones",
        "ún": "unes",
        "és": "eses",
        "z": "ces",
        "(?<=[aeá])": "s n",
        "(?<=[íú])": "es s",
        "(?<=[iouéó])": "s",
        "(?<=[bcfgkmpt])": "s es",
        r"(?<![aeo]s)|(?<=\bmes)": "es",
    },
    """
    a o e y u en de del al el por para con sin hacia hasta desde sobre entre ante ni no que
    pero como yo tú él ella me te se nos os la las les es son soy eres somos hay está estás están
    estoy he ha has han voy va vas van da dan era eran fue mi mis tu tus su sus muy más sí ya hoy
    bien tan dos tres
    """,
    """
    lo los le un una uno unas unos este esta esto estos ese esa eso esas aquel ellos ellas usted
    nosotros mal sol mar pan mes
    """,
    plural_mark="(?<=[lnrs])es|s",
    two_words=".*(?:/en|[aeo]/es)",
    unsure=r".*/(?:[aei]mos|[áé]is|[aei]ste|ó|[ae]n(?<!/en)|[ií]nas?)",
)
PORTUGUESE = Language(
    {
        "ão": "ã ona oa",
        "ês": "esa",
        r"(?<=\bjud)eu": "ia",
        r"(?<!\b[mts])eu": "eia",
        "ô": "ó",
        "tor": "tora triz",
        "dor": "dora triz",
        "o": "a e",
        "a": "o",
        "e": "a",
        "(?<=[lrzu]|um)": "a",
    },
    {
        "ão": "ões ães ãos",
        "ês": "eses",
        "(?<=[au])l": "is",
        "(?<=[áíó]v)el": "eis",
        "el": "éis",
        "ol": "óis",
        "m": "ns",
        "(?<=[rz])": "es",
        "(?<=[ae])": "s m",
        "(?<![sl])": "s",
    },
    """
    a as o os e é ou em de por para com sem até desde sobre entre que não eu tu me te se vos lhe ao
    aos meu teu seu minha tua sua sou são estou vou era tem
    """,
    "ele ela eles elas um uma umas do da dos das no na nos nas pelo pela este esta esse essa ia",
    plural_mark="(?<=[rsz])es|s",
    unsure=r".*/(?:[aei]mos|ãs?|[ei]sas?|inas?)",
)
CATALAN = Language(
    {"(?<=[aiuï])t": "da ta", "à": "ana", "í": "ina", "[èé]s": "esa", "ós": "osa", "ic": "ica iga"}
    | {"(?<=[aeio])u": "va", "[eo]": "a", "(?<!a)": "a"},
    {"ca": "ques", "ga": "gues", "a": "es", "(?<!s)": "s"},
    "a o i en de per amb sense cap fins que el es és",
    plural_mark="s",
)
ITALIAN = Language(
    {
        "tore": "trice tori trici tora toressa",
        "tori": "trici",
        r"(?<=\b(?:[dnsq]?u?[ae]l|sul|bel))": "la lo le",
        r"(?<=un)": "a o",
        r"(?<!ant|car)(?<=i|gre)c[oai]": "co ca ci che",
        r"(?<=olo)g[oai]": "go ga gi ghe",
        "c(?:[oa]|hi)": "co ca chi che",
        "g(?:[oa]|hi)": "go ga ghi ghe",
        r"(?<=[^aeiou][cg])i[oa]": "io ia i e",
        r"(?<=\b[mz])i[oa]": "io ia ii ie",
        "i[oa]": "io ia i ie",
        "(?<=poet)a": "essa i",
        "[oa]": "o a i e",
        "e": "a i essa",
        "i": "e esse",
    },
    small_words="""
    a e i o è di da in su con per tra fra ma che chi se non il gli lui lei essa esse io tu noi voi
    loro mi ti si ci vi ne me te ce ve ho ha hai hanno sono sei siamo va vai fa sa sta no qui qua
    ora due tre bene male
    """,
    other_words="lo la li le un uno una del della al alla dal questo quello mio mia tuo sua",
    unsure=r".*/(?:iamo|[aei]te|[ao]no|ina)",
)
GERMAN = Language(
    {
        "arzt": "ärztin ärztinnen",
        "anwalt": "anwältin anwältinnen",
        "koch": "köchin köchinnen",
        r"\bbauer": "bäuerin bäuerinnen",
        "franzose": "französin französinnen",
        r"\bhund": "hündin hündinnen",
        r"\bjude": "jüdin jüdinnen",
        "(?<=[^i]er)er": "in innen",
        "(?<=in)": "nen",
        "en": "innen",
        "e": "in innen",
        "": "in innen",
    },
    {
        r"(?<=\b(?:dies|jed|jen|welch|manch|solch|lieb|geehrt|[dkms]?ein))e[mnrs]": "e em en er es",
        r"(?<=\bt?eu)er": "re rem ren rer res",
        "(?<=e)": "n r s m",
        "(?<=in)(?<!ein)": "nen e s",
        "(?<!a)um": "ums en",
        "a": "as en",
        "(?<=e[lr])": "n s e em en er es",
        "": "e em en er es s",
    },
    """
    ich du er sie es wir ihr ihn ihm man das der die den dem was wer in innen an auf aus bei mit
    nach von vor zu über unter neben hinter zwischen um durch für im am ins außen mich dich
    sich uns euch mir dir ihnen des vom zum zur und oder aber ist bin bist sind hat habe war hin her
    hier da ja nein nicht sehr wo wie wen wem
    """,
    "ein eine einen einem einer kein mein dein sein unser",
    two_words=r"\p{Ll}+/\w*ins?",  # Only a noun takes it.
    unsure=r"\p{Lu}.*/e[rs]|.*/(?:e?s?t|te|ten|se)",
)
ENGLISH = Language(
    {"(?<=[^aeiou])y": "ied ier iest ying", "e": "ed er est ing"}
    | {
        f"(?<=[^aeiou][aeiou]{last})": f"ed er est ing {last}ed {last}er {last}est {last}ing"
        for last in "bdglmnprt"
    }
    | {"": "ed er est ing"},
    {
        "(?<=child)": "ren",
        "(?<=quiz)": "zes",
        "(?<=[^aeiou])y": "ies",
        "f": "fs ves",
        "fe": "fes ves",
        "(?<=[sxz])": "es",
        "(?<=o|[cs]h)": "s es",
        "(?<=a)": "s e",
        "": "s",
    },
    """
    a an the one two some any no this that these those my his her its our your their i you he she it
    we they me him us them to at in on of for as is am are was were be been do does has have yes
    """,
    two_words=".*/(?:[blr]ed|[rs]ing|[bnprt]est|her|us|am|an|has|yes)",
)
HEBREW_FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
LANGUAGES = {
    "fr": FRENCH,
    "es": SPANISH,
    "gl": SPANISH,
    "pt": PORTUGUESE,
    "ca": CATALAN,
    "it": ITALIAN,
    "de": GERMAN,
    "en": ENGLISH,
    "la": Language({"us": "a um i", "a": "ae", "is": "e"}, small_words="a e ab ex de in"),
    "pl": Language(
        {"łem": "łam", "łeś": "łaś", "liśmy": "łyśmy", "(?<=[kg])i": "a ie", "y": "a e"}
        | {"(?<=i)": "a e", "a": "y i", "": "a ka y i"},
        small_words="a i o w z do na od po ale lub",
    ),
    "cs": Language({"ý": "á é", "": "a ka i o y"}, small_words="a i o v z do na od po ale nebo"),
    "ru": Language(
        {"(?<=[гкхжшчщ])[ио]й": "ая ое ие", "ий": "яя ее ие", "[ыо]й": "ая ое ые", "ся": "ась ись"}
        | {"(?<=[жсдлб])ен": "на ны", "ик": "ица ики", "[ая]": "ы и", "(?<=ь)": "ница"}
        | {"": "а о и ы ка ница"},
        small_words="а и о в с к у на но по из от до за об или",
    ),
    "uk": Language({"ий": "а е і", "в": "ла ли", "": "а ка и"}, small_words="а і и в у з на та"),
    "el": Language({"ος": "η α ο", "ός": "ή ά ό", "ής": "ήτρια"}, small_words="ο η ή"),
    "ar": Language({"ون|ين": "ات", "": "ة ات ون ين ي"}),
    "he": Language(
        {"ים": "ות"}
        | {final: f"{inner}ה {inner}ת {inner}ית" for final, inner in HEBREW_FINALS.items()}
        | {"": "ה ת ית"}
    ),
}
# Where a list names no language, an ending is read as all of these that know it would read it.
LIKELIEST = ("fr", "es", "pt", "it", "de", "en", "ru", "el", "ar", "he")
