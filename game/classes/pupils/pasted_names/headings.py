"""What schools, Moodle and Canvas call the columns of a list of pupils, in five languages."""

import unicodedata
from functools import lru_cache

import regex

# Plurals and gender endings, as in "Apellido(s)", "Schüler/in" and "Alumno/a".
ENDING = regex.compile(r"\((?:s|e|n|in|a)\)|[/*:·](?:innen|in|a|e)\b")
WORD = regex.compile(r"[\p{L}\p{N}]+")
LONGEST = 60


def plain(cell: str) -> str:
    """Return a heading as the sets below hold it: in lower case, with no accents or marks."""
    return _plain(cell[:LONGEST])


@lru_cache(maxsize=1024)
def _plain(cell: str) -> str:
    letters = regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFKD", cell.casefold()))
    return " ".join(WORD.findall(ENDING.sub("", letters)))


def _each(listed: str) -> list[str]:
    return [plain(heading.strip()) for heading in listed.split(",")]


FIRST = _each(
    """first name, first names, firstname, first, given name, given names, forename, forenames,
    legal forename, student first name, nombres, nombre de pila, prénom, prénoms, vorname,
    vornamen, الاسم الأول, الاسم الشخصي"""
)
LAST = _each(
    """last name, lastname, last, surname, family name, legal surname, student last name,
    apellido, apellidos, primer apellido, apellido 1, apellido paterno, nom de famille, nachname,
    familienname, zuname, اسم العائلة, الاسم الأخير, الاسم العائلي, اللقب"""
)
SECOND_SURNAME = _each("segundo apellido, apellido 2, apellido materno")
# Beside a first name or a surname, each of these is the other part. Alone, it is the whole.
EITHER = _each("name, names, nombre, nom, noms, الاسم, الأسماء")
WHOLE = _each(
    """full name, fullname, student, students, student name, pupil, pupils, pupil name, learner,
    participant, participants, display name, name of student, first name last name,
    first name surname, last name first name, surname first name, surname forename,
    nombre completo, nombre y apellidos, apellidos y nombre, apellidos nombre, nombre apellido,
    nombre apellidos, alumno, alumna, alumnos, alumnado, estudiante, estudiantes,
    nombre del alumno, nombre del estudiante, nom complet, nom et prénom, nom prénom, prénom nom,
    élève, élèves, étudiant, étudiants, nom de l'élève, nom de l'étudiant, vollständiger name,
    vorname nachname, nachname vorname, name vorname, schüler, schülerin, schülername,
    studierende, studierender, teilnehmer, الاسم الكامل, اسم الطالب, اسم الطالبة, اسم التلميذ,
    الطالب, الطلاب, الاسم الأول الاسم الأخير"""
)
# From the one that is likeliest to be matched by a school's own system.
IDS = _each(
    """id number, idnumber, número de id, numéro d'identification, id nummer, رقم المعرف,
    student id, pupil id, student number, student no, admission number, adm no, upn, matrícula,
    número de matrícula, número de identificación, id del estudiante, numéro d'étudiant,
    numéro étudiant, n° étudiant, matricule, matrikelnummer, matrikelnr, schülernummer, schüler id,
    رقم الطالب, الرقم الجامعي, رقم الهوية, الرقم التعريفي, id, identificación, identificador,
    identifiant, kennung, المعرف, sis user id, user id, dni, nia, ine, sis login id, username,
    user name, login, nombre de usuario, usuario, nom d'utilisateur, anmeldename, benutzername,
    اسم المستخدم, email address, e-mail address, email, e-mail, mail, dirección de correo,
    dirección de correo electrónico, correo electrónico, correo, adresse de courriel, courriel,
    adresse e-mail, adresse mail, e-mail-adresse, عنوان البريد الإلكتروني, البريد الإلكتروني"""
)
NAMES = {*FIRST, *LAST, *EITHER, *WHOLE}
# The rows that a gradebook has among its pupils.
NOT_PUPILS = _each(
    """points possible, puntos posibles, points possibles, mögliche punkte, النقاط الممكنة,
    student test, test student, estudiante de prueba, testteilnehmer, overall average, average,
    promedio general, moyenne générale, gesamtdurchschnitt"""
)
