"""Walks through every page and phase. A tour yields each screen's name while it is on show."""

from tests.browser.tours import classes, experiments, games, staff, steps, texts

TOURS = [
    games.sentence_phases,
    games.maker_phases,
    games.list_phases,
    games.later_phases_and_plain_pages,
    games.detection_phases,
    classes.class_screens,
    classes.term_screens,
    classes.year_screens,
    classes.register_screens,
    classes.key_screens,
    staff.staff_screens,
    steps.steps_alone,
    steps.steps_in_a_class,
    texts.text_screens,
    texts.by_heart_in_a_class,
    experiments.experiment_screens,
]
