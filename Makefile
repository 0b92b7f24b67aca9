PYTHON ?= python3
BIN := .venv/bin
export PYTHONPATH := hooks
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build bundle test test-quick test-exhaustive test-engines bench lint reference static browser

serve: static
	$(BIN)/mkdocs serve

build: static
	SILSEUP_DOWNLOADS=1 $(BIN)/mkdocs build --strict

bundle: static
	$(BIN)/python -m silseup bundle

# One worker more than two cores, since a browser test spends some of its time waiting.
test: static browser
	$(BIN)/pytest --numprocesses 3 --dist worksteal -m "not exhaustive"

test-exhaustive: static browser
	$(BIN)/pytest --numprocesses 3 --dist worksteal -m exhaustive

test-quick: static
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not slow and not exhaustive" --ignore-glob "*/browser"

# Needs Firefox with geckodriver, and WebKitGTK's driver with Xvfb: .ci/run installs them.
test-engines: static
	xvfb-run --auto-servernum $(BIN)/pytest tests/engines

# Times the full browser, so the headless shell that the tests accept is not enough.
bench: static
	command -v chromium || $(BIN)/playwright install chromium
	PYTHONPATH=hooks:tests $(BIN)/python -m bench $(ONLY)

lint: static
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint

reference: .venv/installed
	$(BIN)/python hooks/make_reference.py

# Installs the npm libraries and packs the runtime only when their inputs have changed.
static: .venv/installed
	$(BIN)/python -m packer.build

browser: .venv/installed
	command -v chromium-headless-shell || command -v chromium || $(BIN)/playwright install chromium

.venv/installed: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.txt
	touch $@
