NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
PYTHON ?= $(shell for each in python3 python3.13 python3.12 python3.11 python3.14 python; do \
	$$each $(NEW_ENOUGH) && echo $$each && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# Only `make check` and `make format` install these, for Deno is a large download.
FORMATTERS := djangofmt==1.1.0 deno==2.9.8
# Only the slow tests use these, to check an experiment's statistics.
STATISTICS := scipy pandas
SCRIPTS := game/static/game/*.js
STYLES := game/static/game/*.css
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno

.PHONY: run test slow-tests check format requirements translations

run: .venv/run-installed
	$(BIN)/python manage.py serve $(ARGS)

# Three workers on two cores, for the browser tests spend much of their time waiting.
test: .venv/test-installed
	$(BIN)/python -m pytest --numprocesses 3 --dist loadfile $(ARGS)

slow-tests: .venv/statistics-installed
	$(MAKE) test ARGS="-m slow --dist load $(ARGS)"

check: .venv/test-installed .venv/formatters-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/djangofmt --check templates
	$(BIN)/djangofmt check templates
	$(DENO) fmt --check --line-width 100 $(SCRIPTS) $(STYLES)
	$(DENO) lint $(SCRIPTS)

format: .venv/test-installed .venv/formatters-installed
	$(BIN)/ruff format .
	$(BIN)/djangofmt templates
	$(DENO) fmt --line-width 100 $(SCRIPTS) $(STYLES)

# Needs GNU gettext. Run it after changing any words, and again after translating them.
translations: .venv/test-installed
	$(BIN)/python manage.py makemessages --all --no-obsolete --no-wrap --add-location file \
		--ignore tests --ignore benchmarks --ignore docs --ignore fixtures
	$(BIN)/python manage.py compilemessages --ignore .venv

# Needs uv. Run it after changing the dependencies in pyproject.toml.
requirements:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make requirements" --quiet -o requirements.txt

# One left by too old a Python, or without pip, is made again.
.venv/usable:
	@$(BIN)/python $(NEW_ENOUGH) && test -x $(BIN)/pip || { \
		$(or $(PYTHON),false) $(NEW_ENOUGH) || { \
			echo "This needs Python 3.11 or later. Install it, or name it: make PYTHON=/path/to/python" >&2; \
			exit 1; }; \
		$(PYTHON) -m venv --clear .venv; }
	@touch $@

.venv/run-installed: pyproject.toml requirements.txt | .venv/usable
	$(INSTALL) --constraint requirements.txt --editable .
	@touch $@

.venv/test-installed: requirements.txt | .venv/usable
	$(INSTALL) --requirement requirements.txt
	@touch $@

.venv/formatters-installed: Makefile | .venv/usable
	$(INSTALL) $(FORMATTERS)
	@touch $@

.venv/statistics-installed: Makefile | .venv/usable
	$(INSTALL) $(STATISTICS)
	@touch $@
