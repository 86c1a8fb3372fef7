PYTHON ?= python3
VENV := .venv
PYTEST := $(VENV)/bin/python -m pytest -q -p no:cacheprovider
# These take about as long as all the others.
SLOW_TESTS := $(patsubst %,tests/extras/test_%.py,agreement boxes cache languages mistakes stress)

# P and S reach the shell as variables, so that any file name stays one word.
export JUDGE_P := $(value P)
export JUDGE_S := $(value S)
unexport P S

.PHONY: help judge watch verify test lint bench trial clean

help: ## list these commands
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-7s %s\n", $$1, $$2 }' Makefile

judge: ## judge the solutions, or P=foraging alone, or your file S=attempt.cpp
	@$(PYTHON) -m judge run $${JUDGE_P:+"$$JUDGE_P"} $${JUDGE_S:+-s "$$JUDGE_S"}

watch: ## judge S=attempt.py on P=foraging again at each save
	@$(PYTHON) -m judge run --watch $${JUDGE_P:+"$$JUDGE_P"} $${JUDGE_S:+-s "$$JUDGE_S"}

verify: ## check the cases against the references and wrong solutions
	@$(PYTHON) -m judge verify $${JUDGE_P:+"$$JUDGE_P"}

test: $(VENV)/has-pytest ## run the tests, in a virtual environment of their own
	@# Two halves at once. The report of the second waits until the first has ended.
	@$(PYTEST) $(SLOW_TESTS) >$(VENV)/report 2>&1 & \
		$(PYTEST) $(addprefix --ignore=,$(SLOW_TESTS)); first=$$?; \
		wait $$!; second=$$?; cat $(VENV)/report; exit $$((first | second))

lint: $(VENV)/has-linters ## run ruff on all code and mypy --strict on the source
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy judge solutions tests/tools/benchmark.py
	@# Problem folders share file names, so mypy takes them one at a time.
	for folder in testcases/*/ testcases/*/wrong/; do \
		MYPYPATH=solutions $(VENV)/bin/mypy $$folder*.py || exit 1; done

bench: ## measure the solutions and the judge beside their floors
	@$(PYTHON) tests/tools/benchmark.py

trial: ## measure how well the judge names mistakes
	@$(PYTHON) tests/tools/mistake_trial.py

clean: ## remove the virtual environments and caches
	rm -rf $(VENV) .venv-bench .mypy_cache .pytest_cache .ruff_cache
	find . -name __pycache__ -prune -exec rm -r {} +

$(VENV)/made:
	@$(PYTHON) -m judge --help >/dev/null # stops here, with the reason, on an old Python
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/has-pytest: $(VENV)/made Makefile
	$(VENV)/bin/python -m pip install -q pytest pytest-timeout PyYAML
	@touch $@

$(VENV)/has-linters: $(VENV)/made Makefile
	$(VENV)/bin/python -m pip install -q 'ruff==0.17.*' 'mypy==2.5.*' types-PyYAML
	@touch $@
