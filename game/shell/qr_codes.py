from functools import lru_cache

import segno
from django.utils.safestring import SafeString

# Any of the eight masks gives a valid code. Trying each for the best takes most of the time.
MASK = 2


@lru_cache(maxsize=64)  # A wall asks for its own every few seconds.
def as_svg(link: str) -> SafeString:
    code = segno.make(link, error="m", micro=False, mask=MASK)
    return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
