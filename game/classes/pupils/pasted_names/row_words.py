"""The words by which a register's other rows are known, in the site's five languages."""

from game.classes.pupils.pasted_names.headings import PUPILS, each, plain, words

_STAFF = each(
    """teacher, teachers, non-editing teacher, editingteacher, co-teacher, instructor, ta,
    teaching assistant, tutor, staff, manager, designer, observer, organizer, organiser,
    co-organizer, owner, profesor, profesora, profesor sin permiso de edición, docente, gestor,
    organizador, propietario, enseignant, enseignante, enseignant non éditeur, professeur,
    gestionnaire, organisateur, propriétaire, lehrer, lehrerin, lehrkraft, trainer, dozent,
    organisator, besitzer, معلم, المعلم, معلمة, المعلمة, مدرس, أستاذ, المنظم, منظم"""
)
_ATTENDING = each("presenter, moderador, asistente, présentateur, referent, moderator, حاضر, مقدم")
_VALUES = each(
    """male, female, boy, girl, yes, no, true, false, present, absent, late, active, never,
    no groups, hombre, mujer, masculino, femenino, sí, presente, ausente, garçon, fille, masculin,
    féminin, oui, non, männlich, weiblich, divers, ja, nein, ذكر, أنثى, نعم, لا, غائب"""
)
_ONLY_SUMS = each(
    """total, totals, subtotal, average, averages, avg, median, maximum, minimum, highest, lowest,
    deviation, stdev, std, totales, promedio, totaux, moyenne, moyennes, médiane, effectif, barème,
    coefficient, gesamt, insgesamt, summe, gesamtsumme, gesamtergebnis, durchschnitt,
    gesamtdurchschnitt, klassendurchschnitt, notendurchschnitt, durchschnittsnote, mittelwert,
    anzahl, المجموع, مجموع, الإجمالي, إجمالي, المتوسط, متوسط, المعدل, معدل"""
)
_SUMS = each("points, count, media, mediana, suma, puntos, somme, punkte, النقاط, العدد, عدد")
# Some of these are names too, so they settle nothing by themselves.
_WITH_SUMS = each(
    """max, min, mean, sum, mode, range, date, due, weight, class, group, grand, overall, possible,
    number, score, mark, marks, grade, nota, note, out, of, for, the, all, boys, girls,
    present, absent, absences, fecha, general, clase, grupo, posibles, de, del, la, générale,
    classe, groupe, du, des, possibles, datum, mögliche, maximale, klasse, der, التاريخ, الصف,
    الفصل, العام, الكلي, الممكنة"""
)
_TEST_PUPILS = each(
    """student test, test student, estudiante de prueba, prueba estudiante de, étudiant test,
    test étudiant, testteilnehmer, طالب اختبار"""
)
_TITLES = each(
    """class, register, roster, attendance, teacher, teachers, pupils, students, boys, girls,
    school, printed, clase, listado, alumnos, alumnas, classe, liste, élèves, klasse, klassenliste,
    schülerliste, namensliste, الصف, الفصل, قائمة, كشف, مدرسة"""
)
_NUMBERED_TITLES = each(
    """year, grade, form, set, group, period, room, term, table, page, week, curso, grupo, eso,
    página, groupe, année, gruppe, kurs, jahrgang, seite, صفحة, المجموعة"""
)
_ADULTS = each("mr, mrs, ms, miss, dr, sr, sra, mme, mlle, herr, frau, الأستاذ, الأستاذة")


def is_staff(cell: str) -> bool:
    return plain(cell.partition(",")[0]) in _STAFF


def is_pupils_role(cell: str) -> bool:
    return plain(cell) in PUPILS or plain(cell) in _ATTENDING


def is_role(cell: str) -> bool:
    return is_staff(cell) or is_pupils_role(cell)


def is_a_value(cell: str) -> bool:
    """Whether it says something of a pupil, such as their role or gender, and is no name."""
    return is_role(cell) or plain(cell) in _VALUES


def is_a_sum(name: str) -> bool:
    found = words(name)
    if plain(name) in _TEST_PUPILS or any(word in _ONLY_SUMS for word in found):
        return True
    is_a_name_too = plain(name) in ("media", "suma")
    return may_be_a_sum(name) and any(word in _SUMS for word in found) and not is_a_name_too


def may_be_a_sum(name: str) -> bool:
    found = [word for word in words(name) if not word[0].isdecimal() and word not in PUPILS]
    is_known = all(word in _SUMS or word in _WITH_SUMS for word in found)
    return bool(found) and (is_known or any(word in _ONLY_SUMS for word in found))


def is_a_title(name: str) -> bool:
    found = words(name)
    has_number = any(word[0].isdecimal() for word in found)
    return any(word in _TITLES or (has_number and word in _NUMBERED_TITLES) for word in found)


def is_an_adult(name: str) -> bool:
    return len(words(name)) > 1 and words(name)[0] in _ADULTS
