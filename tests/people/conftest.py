from tests.classes.conftest import term

__all__ = ["term"]
