import logging
import re


class NoQueryStrings(logging.Filter):
    """`runserver` logs whole addresses, which can hold a list or a teacher's secret."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = re.sub(r"\?\S*", "", record.getMessage()), ()
        return True
