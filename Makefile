PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: run play test bench docs freeze lint format lock

run: $(INSTALLED)
	@$(BIN)/cronista run --or-play

play: $(INSTALLED)
	@$(BIN)/cronista play

test: $(INSTALLED)
	@$(BIN)/python -m compileall -q bot  # for the many processes that the tests start
	$(BIN)/pytest -n auto

bench: $(INSTALLED)
	.ci/with-postgres $(BIN)/python -m benchmarks $(ONLY)

docs: $(INSTALLED)
	$(BIN)/python -m scripts.reference
	$(BIN)/python -m scripts.power_tables
	$(BIN)/python -m scripts.condition_tables

freeze: $(INSTALLED)
	$(BIN)/python -m scripts.freeze

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(INSTALLED)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

# Needs uv on PATH. The server's pins follow the developers', so that what is tested is what ships.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-annotate --custom-compile-command "make lock"
lock:
	$(COMPILE) --extra dev -o requirements/dev.txt
	$(COMPILE) --extra postgres -c requirements/dev.txt -o requirements/server.txt

$(INSTALLED): pyproject.toml requirements/dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements/dev.txt
	$(BIN)/python -m pip install --quiet --no-deps -e .
	@touch $@
