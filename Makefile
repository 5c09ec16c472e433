PYTHON ?= python3
BIN := .venv/bin
# Cython compiles each module that has a .pxd beside it, and the built module hides its source.
COMPILED := $(shell find shared services -name '*.pxd')

.PHONY: run test lint format lock clean

run: .venv/installed  ## Start the whole server. Pass flags as ARGS="--port 9000".
	@exec $(BIN)/hedgerun serve $(ARGS)

test: .venv/installed-dev  ## Run the tests. Pass pytest's arguments as ARGS="-k clock".
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-dev  ## Check style, types and layers.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/installed-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

lock:  ## Pin the dependencies of pyproject.toml. Needs uv.
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements/run.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--group dev -c requirements/run.txt -o requirements/dev.txt

clean:
	rm -rf .venv build dist *.egg-info
	find shared services \( -name '*.so' -o -name '*.c' \) -delete

.venv/locked: requirements/run.txt
	$(PYTHON) -c 'import sys; sys.exit("Hedgerun needs Python 3.11 or later." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -r requirements/run.txt
	@touch $@

.venv/installed: .venv/locked pyproject.toml $(wildcard setup.py) $(COMPILED) $(wildcard $(COMPILED:.pxd=.py))
	$(BIN)/pip install -q --no-deps -e .
	@touch $@

.venv/installed-dev: requirements/dev.txt .venv/installed
	$(BIN)/pip install -q -r requirements/dev.txt
	@touch $@
