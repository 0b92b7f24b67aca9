PYTHON ?= python3
BIN := .venv/bin
export PYTHONPATH := hooks

.PHONY: serve build test lint static browser

serve: static
	$(BIN)/mkdocs serve

build: static
	$(BIN)/mkdocs build --strict

test: static browser
	$(BIN)/pytest

lint: static
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint

# Installs the npm libraries and packs the runtime only when their inputs have changed.
static: .venv/installed
	$(BIN)/python -m packer.build

browser: .venv/installed
	command -v chromium >/dev/null || $(BIN)/playwright install chromium

.venv/installed: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.txt
	touch $@
