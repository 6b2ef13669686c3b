# Each target sets up what it needs, and skips that when it is done already.
PYTHON ?= python3
BIN := .venv/bin
NPM_BIN := node_modules/.bin
BY_FILE := $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder
# The numbered lessons are left out, because the browser tests run them and compare their results.
UNDER_NBVAL := $(wildcard examples/*.ipynb lessons/[a-z]*.ipynb)
MAKEFLAGS += --jobs=2
# The tests start a hundred kernels, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play quick screens test test-hosts lint chromium bundles catalogues lessons site screenshot balance bench bench-live bench-school fuzz oldest newest browsers

play: .venv/has-lab
	$(BIN)/tsq lab $(ARGS)

quick: .venv/has-test
	$(BIN)/pytest -n 2 --dist worksteal -m "not slow" --ignore tests/browser --ignore tests/hosts tests $(ARGS)

screens: chromium
	$(BIN)/pytest -n 2 tests/browser/layout $(ARGS)

test: lint chromium
	$(BY_FILE) --nbval --nbval-current-env --ignore tests/hosts tests $(UNDER_NBVAL) $(ARGS)

test-hosts: chromium node_modules/installed .venv/site/installed .venv/nbgrader/installed
	sh scripts/find-caddy.sh
	$(BY_FILE) tests/hosts $(ARGS)

lint: .venv/has-test node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.schema | node scripts/types.mjs --check
	$(BIN)/python -m scripts.catalogues --check
	$(NPM_BIN)/tsc
	$(NPM_BIN)/biome ci --error-on-warnings .
	node scripts/bundle.mjs --check

chromium: .venv/has-test
	sh scripts/find-browser.sh

bundles: .venv/has-test node_modules/installed
	$(BIN)/python -m scripts.schema | node scripts/types.mjs
	node scripts/bundle.mjs

catalogues: .venv/has-test
	$(BIN)/python -m scripts.catalogues $(ARGS)

lessons: .venv/has-test
	$(BIN)/python -m scripts.notebooks $(ARGS)

site: .venv/site/installed node_modules/installed
	.venv/site/bin/python -m scripts.site $(ARGS)

screenshot: chromium
	$(BIN)/python -m scripts.screenshot

balance: .venv/has-test
	$(BIN)/python -m benchmarks.balance
	$(BIN)/python -m benchmarks.table_dice

bench: chromium
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.records
	$(BIN)/python -m benchmarks.class_log
	$(BIN)/python -m benchmarks.hand_in
	$(BIN)/python -m benchmarks.browsers_copy
	$(BIN)/python -m benchmarks.worksheets
	$(BIN)/python -m benchmarks.practice
	$(BIN)/python -m benchmarks.simulated_class
	$(BIN)/python -m benchmarks.missions
	$(BIN)/python -m benchmarks.home_page

bench-live: chromium
	$(BIN)/python -m benchmarks.live_class

bench-school: chromium node_modules/installed
	$(BIN)/python -m benchmarks.school

fuzz: .venv/has-test .venv/has-fuzz
	for reader in answer save save_values record record_values pupils; do \
		$(BIN)/python -m scripts.fuzz $$reader $(ARGS) || exit 1; \
	done

browsers: .venv/has-test .venv/has-browsers
	xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' $(BIN)/python -m scripts.other_browsers

oldest newest: .venv/has-versions
	sh scripts/versions.sh $@ $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later. Name one with PYTHON=...")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Even an editable install only copies these into place.
COPIED := $(wildcard jupyter-config/* voila/*/* tsq_widgets/static/jupyterlab/static/*)

.venv/has-%: pyproject.toml $(COPIED) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

# Two installs into one environment must not run at once.
.venv/has-browsers .venv/has-fuzz .venv/has-versions: | .venv/has-test

.venv/site/installed: scripts/site-requirements.txt | $(BIN)/python
	$(BIN)/python -m venv .venv/site
	.venv/site/bin/python -m pip install --quiet --disable-pip-version-check --no-compile --requirement $<
	touch $@

# nbgrader adds its own extensions to Jupyter, so it has an environment apart, which sees this one's packages.
# It runs the alembic command, which must be that environment's own.
.venv/nbgrader/installed: | .venv/has-test
	$(BIN)/python -m venv .venv/nbgrader
	$(BIN)/python -c 'import site; print("import site; site.addsitedir(%r)" % site.getsitepackages()[0])' \
		> "$$(.venv/nbgrader/bin/python -c 'import site; print(site.getsitepackages()[0])')/project.pth"
	.venv/nbgrader/bin/python -m pip install --quiet --disable-pip-version-check --no-compile 'nbgrader>=0.9.5'
	.venv/nbgrader/bin/python -m pip install --quiet --disable-pip-version-check --ignore-installed --no-deps alembic
	touch $@

node_modules/installed: package.json package-lock.json
	@command -v npm >/dev/null || { echo "The front end needs Node.js 20 or later, with npm."; exit 1; }
	npm ci
	touch $@
