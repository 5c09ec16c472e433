PYTHON ?= python3
BIN := .venv/bin
# Cython compiles each module that has a .pxd beside it, and the built module hides its source.
COMPILED := $(shell find shared services -name '*.pxd')
SOURCES := setup.py $(COMPILED) $(wildcard $(COMPILED:.pxd=.py))
PACKAGE := pyproject.toml requirements/run.txt
# The lock files are complete, so pip has nothing to work out.
PIP_INSTALL := $(BIN)/pip install -q --disable-pip-version-check --no-deps
STATIC := services/web/hedgerun/web/static
NODE_TOOLS := node_modules/.package-lock.json
PEERS := benchmarks/peers/node_modules/.package-lock.json

.PHONY: check-puzzles chaos sql-outage double-taps run test test-long test-wheel lint lint-web format reference lock clean

# Python makes bytecode for the few files that it imports, where pip would make it for all.
unexport PYTHONDONTWRITEBYTECODE
run: export PIP_COMPILE = false
run: .venv/installed  ## Start the whole server. Pass flags as ARGS="--port 9000".
	@exec $(BIN)/hedgerun serve $(ARGS)

# The tests spend most of their time waiting for other processes, so three at once suit two cores.
# In the files' own order, the long fault suite starts early and is not left to run alone.
test: .venv/installed-dev  ## Run the tests. Pass pytest's arguments as ARGS="-k clock".
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder -m "not long" $(ARGS)

test-long: .venv/installed-dev  ## Run the slow tests that `make test` leaves out.
	$(BIN)/pytest -n 3 --dist loadfile -m long $(ARGS)

test-wheel: .venv/installed-dev  ## Install from a wheel and from a git URL, and play a game on each.
	$(BIN)/pytest tests/packaging/wheel_check.py

chaos: .venv/installed-dev  ## A long run of the fault suite. See ARGS=--help.
	$(BIN)/python -m tests.chaos.runs $(ARGS)

double-taps: .venv/installed-dev  ## Double-tap every button of the page, at each width, by touch and by mouse.
	ALL_DOUBLE_TAPS=1 $(BIN)/pytest tests/web/test_double_taps.py $(ARGS)

check-puzzles: .venv/installed-dev  ## Check every shipped puzzle with the tests' plain solver.
	$(BIN)/python -m tests.puzzles.second_opinion $(ARGS)

sql-outage: .venv/installed-dev  ## Play while PostgreSQL is stopped for five minutes.
	$(BIN)/python -m tests.chaos.sql_outage $(ARGS)

lint: .venv/installed-dev  ## Check style, types and layers.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(NODE_TOOLS)  ## Check the web client's style and types, and its vendored files. Needs npm.
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc -p tsconfig.worker.json
	cmp node_modules/lit-html/lit-html.js $(STATIC)/js/vendor/lit-html.js
	cmp node_modules/@fluent/bundle/index.js $(STATIC)/js/vendor/fluent.js
	cmp node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2 $(STATIC)/fonts/figtree.woff2

.PHONY: bench
bench: .venv/installed-bench $(PEERS)  ## Compare with other servers. Needs Redis and Node.js 22.
	@$(BIN)/python -m benchmarks.server.compare $(ARGS)

.PHONY: bench-ladder
bench-ladder: .venv/installed-dev  ## 100 games through `hedgerun connect`, with five kills. ARGS="--engine COMMAND"
	@$(BIN)/python -m benchmarks.ladder $(ARGS)

bench-%: .venv/installed-bench  ## One of capacity, cost, churn, plies, overload, floods, lobby, tournaments, memory, learning, puzzles, computers and sizing.
	@$(BIN)/python -m benchmarks.server.$* $(ARGS)

format: .venv/installed-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

reference: .venv/installed-dev $(NODE_TOOLS)  ## Rewrite docs/reference.md, the API's examples and the SDK's types.
	$(BIN)/python docs/write_reference.py
	$(BIN)/python docs/write_sdk_types.py
	REWRITE_EXAMPLES=1 $(BIN)/pytest -q tests/reference/test_openapi.py -k every_operation_can

lock:  ## Pin the dependencies of pyproject.toml. Needs uv.
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements/run.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--group build -o requirements/build.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--group dev -c requirements/run.txt -c requirements/build.txt -o requirements/dev.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--group bench -c requirements/run.txt -c requirements/dev.txt -o requirements/bench.txt

clean:
	rm -rf .venv build dist *.egg-info
	find shared services \( -name '*.so' -o -name '*.c' \) -delete

# The libraries are installed while the compiler works.
.venv/installed: requirements/build.txt $(PACKAGE) $(SOURCES)
	@$(MAKE) --no-print-directory -j 2 .venv/locked .venv/compiled
	@touch $@

.venv/tools: requirements/build.txt
	@$(PYTHON) -c 'import sys; sys.exit("Hedgerun needs Python 3.11 or later." if sys.version_info < (3, 11) else 0)'
	@echo "Making a virtual environment in .venv."
	@$(PYTHON) -m venv .venv
	@$(PIP_INSTALL) -r requirements/build.txt
	@touch $@

.venv/locked: .venv/tools $(PACKAGE)
	@echo "Installing the libraries."
	@$(PIP_INSTALL) -r requirements/run.txt
	@HEDGERUN_COMPILE=off $(PIP_INSTALL) --no-build-isolation -e .
	@echo "The libraries are installed."
	@touch $@

.venv/compiled: .venv/tools $(SOURCES)
	@echo "Compiling the engine and the rules. The first time, this takes a minute or two."
	@find shared services -name '*.so' -delete  # one whose .pxd is gone would still hide its source
	@$(if $(filter %.pxd setup.py .venv/tools,$?),rm -rf build)  # Cython misses some of these changes
	@$(BIN)/python setup.py -q build_ext --inplace
	@touch $@

.venv/installed-dev: requirements/dev.txt .venv/installed
	$(PIP_INSTALL) -r requirements/dev.txt
	@touch $@

.venv/installed-bench: requirements/bench.txt .venv/installed
	$(PIP_INSTALL) -r requirements/bench.txt
	@touch $@

$(PEERS): benchmarks/peers/package-lock.json
	-cd benchmarks/peers && npm ci --no-audit --no-fund --ignore-scripts

# Some tests take axe-core or TypeScript from npm. If those cannot be had, the tests skip.
test test-long: $(and $(shell command -v npm),$(NODE_TOOLS))

$(NODE_TOOLS): package-lock.json
	-npm ci --no-audit --no-fund --ignore-scripts

# So does the test of the AsyncAPI document, for its official schema.
SPEC_SCHEMAS := tests/reference/node_modules/.package-lock.json
test: $(and $(shell command -v npm),$(SPEC_SCHEMAS))

$(SPEC_SCHEMAS): tests/reference/package-lock.json
	-npm ci --prefix tests/reference --no-audit --no-fund --ignore-scripts
