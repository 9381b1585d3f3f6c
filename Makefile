PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test check requirements

run: .venv/run-installed
	$(BIN)/python manage.py serve $(ARGS)

# Three workers on two cores, for the browser tests spend much of their time waiting.
test: .venv/test-installed
	$(BIN)/python -m pytest --numprocesses 3 --dist loadfile $(ARGS)

check: .venv/test-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# Needs uv. Run it after changing the dependencies in pyproject.toml.
requirements:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make requirements" --quiet -o requirements.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/run-installed: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) --constraint requirements.txt --editable .
	@touch $@

.venv/test-installed: requirements.txt | $(BIN)/pip
	$(INSTALL) --requirement requirements.txt
	@touch $@
