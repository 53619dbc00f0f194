PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint bench docs

# Settings may be in .env, so Railbird itself is asked whether it has a token. Only answers go to standard output.
run: .venv/installed
	@if $(BIN)/python -c 'import sys, railbird.settings as s; sys.exit(not s.has_token())' </dev/null; \
	then exec $(BIN)/railbird serve; else exec $(BIN)/railbird; fi

# WHOLE=1 also generates the shipped tables again, takes more random cases, and cuts no solve short.
# Bytecode is kept, or each of the many processes that the tests start would compile the source again.
test: .venv/installed-dev
	env -u PYTHONDONTWRITEBYTECODE $(BIN)/python -m pytest --numprocesses auto --maxprocesses 8 --dist loadgroup --no-loadscope-reorder $(if $(WHOLE),,-m 'not whole_table')

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: .venv/installed
	$(BIN)/python -m tools.bench $(PARTS) $(if $(PEER),--peer '$(PEER)') $(if $(SOLVER_PEER),--solver-peer '$(SOLVER_PEER)')

docs: .venv/installed
	$(BIN)/python -m tools.reference > docs/commands.md

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Railbird needs Python 3.11 or later. Try: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	@$(PYTHON) -m venv .venv >&2 || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv" >&2
	@$(INSTALL) --editable . </dev/null >&2
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv, with the test tools" >&2
	@$(INSTALL) --editable '.[dev,postgres]' </dev/null >&2
	@touch $@ .venv/installed
