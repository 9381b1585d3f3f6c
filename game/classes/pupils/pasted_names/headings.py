"""What schools' systems call the columns of a register, in the site's five languages."""

import unicodedata
from enum import Enum, auto
from functools import lru_cache

import regex

# Plurals and gender endings, as in "Apellido(s)", "Schüler/in" and "Alumno/a".
_ENDING = regex.compile(r"\((?:s|e|n|in|a)\)|[/*:·](?:innen|in|a|e)\b|['’]s\b")
_ASIDE = regex.compile(r"(?<=\S) ?\(.*\)|Sort by .*")  # Moodle's pages hide the second in headings.
_WORD = regex.compile(r"[\p{L}\p{N}]+")
_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_LONGEST = 80
CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID")


class Kind(Enum):
    WHOLE = auto()
    FIRST = auto()
    LAST = auto()
    SECOND_SURNAME = auto()
    EITHER = auto()  # Beside a first name or a surname, it is the other part. Alone, the whole.
    PREFERRED = auto()
    PREFERRED_LAST = auto()
    PUPIL = auto()  # A word for a pupil heads their names, but it also fills a column of roles.


def words(cell: str) -> tuple[str, ...]:
    """In lower case, with no accents or marks."""
    return _words(cell[:_LONGEST])


@lru_cache(maxsize=4096)
def _words(cell: str) -> tuple[str, ...]:
    letters = regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFKD", cell.casefold()))
    return tuple(_WORD.findall(_ENDING.sub("", letters)))


def plain(cell: str) -> str:
    """Return a cell as the lists hold it, so that "First_Name" is "Firstname"."""
    return "".join(words(cell))


def each(listed: str) -> list[str]:
    return [plain(entry.strip()) for entry in listed.split(",")]


PUPILS = each(
    """student, students, pupil, pupils, learner, learners, child, children, candidate, participant,
    participants, attendee, member, members, alumno, alumna, alumnos, alumnas, alumnado, estudiante,
    estudiantes, participante, élève, élèves, étudiant, étudiante, étudiants, apprenant, schüler,
    schülerin, studierende, studierender, teilnehmer, kind, الطالب, الطالبة, الطلاب, الطالبات,
    التلميذ, التلميذة, طالب, طالبة"""
)
_LEGAL = each("legal, official, officiel, oficial, amtlicher, القانوني, الرسمي")
_PREFERRED = each(
    """preferred, pref, chosen, usual, preferido, social, elegido, usage, usuel, préféré, choisi,
    bevorzugter, المفضل"""
)
# "Student's legal first name" is "first name".
_FILLERS = {*PUPILS, *_LEGAL, *each("of, the, and, de, del, la, l, d, y, et, des, der, und")}
_LISTED = {
    Kind.FIRST: """first name, first names, first, given name, given names, forename, forenames,
        christian name, fname, nombres, nombre pila, primer nombre, prénom, prénoms, prénom 1,
        vorname, vornamen, الاسم الأول, الاسم الشخصي""",
    Kind.LAST: """last name, last, surname, surnames, family name, lname, apellido, apellidos,
        primer apellido, apellido 1, 1er apellido, apellido paterno, nom famille, nom naissance,
        nachname, familienname, zuname, langname, اسم العائلة, العائلة, الاسم الأخير, الاسم العائلي,
        اللقب, النسب, الكنية""",
    Kind.SECOND_SURNAME: "segundo apellido, apellido 2, 2º apellido, apellido materno",
    Kind.EITHER: "name, names, namen, nombre, nom, noms, اسم, الاسم, الأسماء, أسماء",
    Kind.WHOLE: """full name, display name, sortable name, last first, first last,
        first name last name, first name surname, last name first name, surname first name,
        surname forename, forename surname, name surname, nombre completo, nombre apellido,
        nombre apellidos, apellidos nombre, apellido nombre, apellidos nombres, nombres apellidos,
        nom complet, nom prénom, prénom nom, prénom nom famille, vollständiger name, anzeigename,
        vorname nachname, nachname vorname, name vorname, schülername, الاسم الكامل, الاسم الثلاثي,
        الاسم الرباعي, اسم رباعي, الاسم واللقب, الاسم والنسب, الاسم الأول الاسم الأخير,
        الاسم الأول اسم العائلة""",
    Kind.PREFERRED: """known as, goes by, nickname, apodo, surnom, rufname, spitzname,
        اسم الشهرة""",
}
_KINDS = {heading: kind for kind, listed in _LISTED.items() for heading in each(listed)}
_KINDS |= dict.fromkeys(PUPILS, Kind.PUPIL)
# From the one that is likeliest to be matched by a school's own system.
_IDS = each(
    """id number, número id, numéro identification, id nummer, رقم المعرف, student id, pupil id,
    student number, student no, pupil number, admission number, admissions number, admission no,
    adm no, ad no, upn, unique pupil number, matrícula, número matrícula, número identificación,
    id del estudiante, numéro d'étudiant, numéro étudiant, n° étudiant, numéro élève, n° élève,
    matricule, matrikelnummer, matrikelnr, schülernummer, schüler id, رقم الطالب, الرقم الجامعي,
    رقم الهوية, الرقم التعريفي, الرقم المدرسي, رقم القيد, رقم التسجيل, السجل المدني, id,
    identificación, identificador, identifiant, kennung, المعرف, sis id, sis user id, user id,
    arbor id, candidate number, exam number, roll number, roll no, registration number, reg no, uln,
    dni, nia, nie, nre, expediente, nº expediente, ine, identifiant national, numéro national"""
)
_LOGINS = each(
    """sis login id, login id, username, login, nombre usuario, usuario, nom utilisateur,
    anmeldename, benutzername, اسم المستخدم, email address, email, email addr, mail, school email,
    dirección correo, dirección correo electrónico, correo electrónico, correo, adresse courriel,
    courriel, adresse e-mail, adresse mail, e-mail-adresse, عنوان البريد الإلكتروني,
    البريد الإلكتروني, participant id, teilnehmer id"""
)
_NUMBERS = each("number, no, nr, num, code, ref, número, nº, n°, código, numéro, nummer, الرقم")
_NOT_THEIRS = each(
    """parent, guardian, contact, family, teacher, staff, tutor, class, course, section, school,
    group, assignment, meeting, padre, madre, curso, responsable, classe, eltern, klasse, kurs"""
)


def is_from_canvas(cells: list[str]) -> bool:
    """Its gradebook has these headings in every language."""
    return {"ID", "Section"} <= set(cells) and cells[0] in ("Student", "LastName")


def kind(cell: str) -> Kind | None:
    """What part of a name this heads, if any."""
    found = _meant(cell)
    if whole := _KINDS.get("".join(found)):
        return whole
    core = [word for word in found if word not in _FILLERS]
    rest = _KINDS.get("".join(word for word in core if word not in _PREFERRED))
    if rest and any(word in _PREFERRED for word in core):
        is_surname = rest == Kind.LAST or (core[0] == "nom" and "usage" in core)
        return Kind.PREFERRED_LAST if is_surname else Kind.PREFERRED
    return rest


def is_legal(cell: str) -> bool:
    return any(word in _LEGAL for word in words(_HUMP.sub(" ", cell[:_LONGEST])))


def id_rank(cell: str) -> int | None:
    """For a heading of IDs, a number that is lower for the better kinds."""
    found = _meant(cell)
    ranked = [*_IDS, "*", *_LOGINS, *_NUMBERS]
    forms = ["".join(found), "".join(word for word in found if word not in _FILLERS)]
    if "id" in found and not any(word in _NOT_THEIRS for word in found):
        forms.append("*")  # Some other system's own.
    return next((ranked.index(form) for form in forms if form in ranked), None)


def may_count_rows(cell: str) -> bool:
    return plain(cell) in _NUMBERS


def _meant(cell: str) -> tuple[str, ...]:
    """Without what stands in brackets, unless that is "(preferred)"."""
    found = words(_HUMP.sub(" ", _ASIDE.sub("", cell[:_LONGEST])))
    return found + tuple(word for word in words(cell) if word in _PREFERRED and word not in found)
