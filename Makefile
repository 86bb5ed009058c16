PYTHON ?= python3
BIND ?= 127.0.0.1:8000
BASE ?= registry
FUZZ_SECONDS ?= 60
BENCHMARKS ?= core_speed seating views audit_speed site_speed parent_share throughput contention stalls failover mutated audit_memory
VENV := .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/python -m pytest --numprocesses auto --dist worksteal
COMPILED := $(CURDIR)/build/compiled
LOWEST := $(CURDIR)/build/lowest

# The tests start many processes, and each would otherwise compile the whole package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint install generate test-lowest test-compiled bench bench-compiled proofs mutation fuzz image lock

run: $(VENV)/.runtime
	$(BIN)/holdem-referee serve --bind $(BIND)

test: install
	$(PYTEST)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(VENV)/.dev

generate: install
	$(BIN)/python -m tools.documents
	$(BIN)/holdem-referee openapi --output openapi/openapi.json
	$(BIN)/python -m tools.reference

bench: install
	for name in $(BENCHMARKS); do echo "== $$name"; $(BIN)/python -m benchmarks.$$name || exit; done

# The oldest libraries that pyproject.toml allows go in front of the locked ones on Python's path. Left out are the
# tests of outside tools, which need newer libraries, and the slow ones that reach no library which the rest do not.
test-lowest: $(LOWEST)
	PYTHONPATH=$< $(PYTEST) tests/test_lowest_versions.py tests/audit tests/reporting tests/histories/test_files.py \
		tests/histories/test_localised.py tests/histories/test_phh*.py tests/core/test_documents.py \
		tests/features/test_verify.py tests/features/test_features.py tests/conformance/test_reports.py \
		tests/web/test_access.py tests/web/test_config.py tests/web/test_errors.py tests/web/test_lifecycle.py \
		tests/web/test_observability.py tests/web/test_openapi.py tests/web/test_routes.py tests/viewer/test_serving.py

$(LOWEST): requirements/lowest.txt | $(VENV)/.dev
	rm -rf $@
	$(BIN)/python -m pip install --quiet --no-deps --target $@ --requirement $<

# The compiled build goes in front of the checkout on Python's path. It needs a C compiler.
test-compiled: $(COMPILED)
	PYTHONPATH=$< $(PYTEST) tests/core tests/features tests/histories tests/audit tests/conformance

bench-compiled: $(COMPILED)
	PYTHONPATH=$< $(BIN)/python -m benchmarks.core_speed
	$(BIN)/python -m benchmarks.audit_speed --compiled $<

$(COMPILED): hatch_build.py $(shell find service features -type f ! -name '*.pyc') | $(VENV)/.dev
	rm -rf $@
	COMPILE_REFEREE=1 $(BIN)/python -m pip install --quiet --no-deps --target $@ .

proofs: install
	$(BIN)/python -m tests.core.pokerkit_table 20000
	$(BIN)/python -m tests.core.pokerkit_showdowns 20000
	$(BIN)/python -m tests.tables.long_run 10000
	$(BIN)/python -m tests.tables.test_seating_properties 20000
	PROPERTY_SCALE=10 $(PYTEST) tests/core tests/features/test_grammar.py tests/features/test_disputes.py
	CUT_STEP=1 FUZZ_EXAMPLES=2000 LONG_RUN=200000 $(PYTEST) tests/histories
	$(BIN)/python -m tests.histories.real_hands
	THOROUGH=1 $(PYTEST) tests/web/test_outside_tools.py -k schemathesis

mutation: install
	$(BIN)/python -m tools.mutation

fuzz: install
	$(BIN)/python -m pip install --quiet atheris
	$(BIN)/python -m tools.fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

# Needs root and buildah. BASE=debootstrap makes stand-ins for the base images, where they cannot be pulled.
image:
	tools/image.sh $(BASE)

# Needs uv. Run it after changing a dependency in pyproject.toml.
lock:
	uv pip compile --quiet --no-header --no-annotate --python-version 3.11 pyproject.toml -o requirements/runtime.txt
	uv pip compile --quiet --no-header --no-annotate --python-version 3.11 pyproject.toml --extra dev \
		--constraint requirements/runtime.txt -o requirements/dev.txt
	rm -f requirements/lowest.txt
	uv pip compile --quiet --no-header --no-annotate --python-version 3.11 pyproject.toml --extra qa \
		--resolution lowest-direct -o requirements/lowest.txt

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.%: requirements/%.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --requirement $<
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@
